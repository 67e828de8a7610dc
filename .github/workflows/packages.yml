name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The package needs a glibc nearly as new as the one that it is built with.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { os: ubuntu-24.04-arm, container: "python:3.11-bookworm" }
          - { os: windows-latest }
          - { os: macos-latest }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__, end="")')"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install --yes --no-progress nsis
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Build and self-test
        run: python run.py package
      # Linux has both of these, and more, in .ci/run.
      - name: Open the package in a real window
        if: runner.os != 'Linux'
        run: python -m tools.packaging.window_check
      - name: Run the tests
        if: runner.os != 'Linux'
        run: python run.py test
      # This comes last, so that a package which has failed a check is not released.
      - uses: actions/upload-artifact@v6
        with:
          name: package-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__, end="")')"
      - name: Build and self-test
        run: |
          python -m pip install "cibuildwheel>=4.4,<5"
          python -m cibuildwheel --output-dir dist
        env:
          CIBW_BUILD: cp311-* cp312-* cp313-* cp314-* cp315-*
          CIBW_SKIP: "*-musllinux_*"
          CIBW_ARCHS: auto64
          CIBW_ENVIRONMENT_MACOS: MACOSX_DEPLOYMENT_TARGET=11.0
          # A wheel still builds when its kernels fail to compile. This fails then.
          CIBW_TEST_COMMAND: cascade --self-test
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    # It runs after a failure too: one system's failure must not withhold the others' packages.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [package, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach whatever was built to the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if compgen -G '*.sha256' > /dev/null; then sha256sum --check -- *.sha256; fi
          if compgen -G '*.whl' > /dev/null; then sha256sum -- *.whl > wheels.sha256; fi
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --title "Cascade ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
