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
</mime-info>
