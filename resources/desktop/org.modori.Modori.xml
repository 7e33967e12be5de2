<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-modori">
    <comment>Modori saved game</comment>
    <comment xml:lang="ja">Modori の保存されたゲーム</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.modori.Modori"/>
    <glob pattern="*.modori"/>
    <magic priority="60">
      <match type="string" offset="0" value="{&quot;format&quot;:&quot;modori&quot;"/>
    </magic>
  </mime-type>
  <!-- image/rle has this ending too. The lower weight leaves it the bitmaps, and a file of text comes here. -->
  <mime-type type="text/x-life-rle">
    <comment>Life pattern in RLE</comment>
    <comment xml:lang="ja">RLE 形式のライフパターン</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle" weight="40"/>
    <magic>
      <match type="string" offset="0" value="#CXRLE"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-plaintext">
    <comment>Life pattern in plaintext</comment>
    <comment xml:lang="ja">プレーンテキスト形式のライフパターン</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
    <magic>
      <match type="string" offset="0" value="!Name:"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-lif">
    <comment>Life 1.05 or 1.06 pattern</comment>
    <comment xml:lang="ja">Life 1.05・1.06 形式のライフパターン</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic>
      <match type="string" offset="0" value="#Life 1.0"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-macrocell">
    <comment>Life pattern in macrocell</comment>
    <comment xml:lang="ja">マクロセル形式のライフパターン</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-mcell">
    <comment>Life pattern in MCell's format</comment>
    <comment xml:lang="ja">MCell 形式のライフパターン</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mcl"/>
    <magic>
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
</mime-info>
