<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.modori.Modori</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Modori</name>
  <summary>Classic games on one rewind timeline</summary>
  <summary xml:lang="ja">一本のタイムラインで巻き戻せる定番ゲーム</summary>
  <description>
    <p>Modori is Tower of Hanoi, 2048, Koi-Koi, Hana-awase, Hachi-Hachi, Go-Stop, Robots and Conway's Life. Drag the slider to any moment of a game
      and try something else: the future that you left is kept, and going back never changes a tile or a card.</p>
    <p xml:lang="ja">Modori には、ハノイの塔、2048、花札（こいこい、花合わせ、八八、ゴーストップ）、ロボット、ライフゲームが入っています。スライダーで好きな場面に戻り、別の手を試せます。元の進行は残り、戻ってもタイルや札は変わりません。</p>
  </description>
  <launchable type="desktop-id">org.modori.Modori.desktop</launchable>
  <provides>
    <binary>modori</binary>
    <binary>modori-cli</binary>
    <mediatype>application/x-modori</mediatype>
    <mediatype>text/x-life-rle</mediatype>
    <mediatype>text/x-life-plaintext</mediatype>
    <mediatype>text/x-life-lif</mediatype>
    <mediatype>text/x-life-macrocell</mediatype>
    <mediatype>text/x-life-mcell</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
