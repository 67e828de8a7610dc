; A per-user installer. makensis is given VERSION, COPYRIGHT, FOLDER, ICON and OUT.
Unicode true
; Debian's NSIS can make a 64-bit installer, which Wine runs without its 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Cascade"
BrandingText "Cascade ${VERSION}"
OutFile "${OUT}"
; Saves are in $LOCALAPPDATA\Cascade, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Cascade"

!define LINKS "Software\Classes\cascade"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cascade"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Cascade.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Speak name close_first
  !insertmacro MUI_LANGUAGE "${name}"
  LangString CloseFirst ${LANG_${name}} "${close_first}"
!macroend
!insertmacro Speak English "Close Cascade first. Your game is saved."
!insertmacro Speak German "Schließen Sie zuerst Cascade. Ihr Spiel ist gespeichert."
!insertmacro Speak French "Fermez d'abord Cascade. Votre partie est enregistrée."
!insertmacro Speak Spanish "Cierra primero Cascade. Tu partida está guardada."
!insertmacro Speak PortugueseBR "Feche o Cascade primeiro. Sua partida está salva."
!insertmacro Speak Polish "Najpierw zamknij Cascade. Twoja gra jest zapisana."
!insertmacro Speak Russian "Сначала закройте Cascade. Ваша игра сохранена."
!insertmacro Speak Japanese "先に Cascade を終了してください。ゲームは保存されています。"
!insertmacro Speak SimpChinese "请先关闭 Cascade。你的牌局已保存。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Cascade"
VIAddVersionKey /LANG=0 FileDescription "Cascade Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

; A running program cannot be opened for writing. Half of it must not be replaced.
!macro WaitUntilClosed program
  StrCpy $1 0
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ; One that has just been closed takes a moment to let go.
    IntOp $1 $1 + 1
    ${If} $1 <= 10
      Sleep 500
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
      Abort "$(CloseFirst)"
    ${EndIf}
  ${Loop}
!macroend

; Only what an install puts there, in case the player has kept something in the folder.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "Cascade.exe"
  !insertmacro WaitUntilClosed "cascade-cli.exe"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\docs"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\Cascade.exe"
  Delete "$INSTDIR\cascade-cli.exe"
  Delete "$INSTDIR\README.txt"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Cascade.lnk" "$INSTDIR\Cascade.exe"

  WriteRegStr HKCU "${LINKS}" "" "URL:Cascade deal"
  WriteRegStr HKCU "${LINKS}" "URL Protocol" ""
  WriteRegStr HKCU "${LINKS}\DefaultIcon" "" '"$INSTDIR\Cascade.exe",0'
  WriteRegStr HKCU "${LINKS}\shell\open\command" "" '"$INSTDIR\Cascade.exe" play -- "%1"'

  WriteRegStr HKCU "${LISTING}" DisplayName "Cascade"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Cascade.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Cascade.lnk"
  DeleteRegKey HKCU "${LINKS}"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
