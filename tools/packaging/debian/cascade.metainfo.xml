<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>cascade.solitaire.Cascade</id>
  <name>Cascade</name>
  <summary>Thirty games of solitaire, with real hints</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play Klondike, FreeCell, Spider and twenty-seven more games, on a modern table or on a classic
      one with bouncing cards.
    </p>
    <p>
      On the modern table each new deal is proved winnable. The game gives hints with reasons,
      teaches you a game that is new to you, and shows where a lost game went wrong.
    </p>
  </description>
  <launchable type="desktop-id">cascade.desktop</launchable>
  <provides>
    <binary>cascade</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{day}"/>
  </releases>
</component>
