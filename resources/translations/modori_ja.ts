<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>CardDeck</name>
    <message>
        <source>%1 has no pictures named A1 to L4 (SVG, PNG or JPEG).</source>
        <translation>%1 には A1 から L4 という名前の画像（SVG、PNG、JPEG）がありません。</translation>
    </message>
    <message>
        <source>The deck in %1 lacks %2.</source>
        <translation>%1 の札には %2 が足りません。</translation>
    </message>
    <message>
        <source>These cannot be read as SVG, PNG or JPEG of at most %1 MiB and %2 pixels a side: %3.</source>
        <translation>次の画像は、%1 MiB・一辺 %2 ピクセル以内の SVG、PNG、JPEG として読めません：%3。</translation>
    </message>
</context>
<context>
    <name>CardLessons</name>
    <message>
        <source>It is %1&apos;s turn: one card from the hand, then one turned from the stock.</source>
        <translation>%1の番です。手札を1枚出し、山札を1枚めくります。</translation>
    </message>
    <message>
        <source>Nothing in your hand matches, so drag a card onto a free part of the field. Give up one that is worth little, such as %1.</source>
        <translation>手札に合う札がないので、1枚を場の空いた所へドラッグしてください。%1のように安い札を手放しましょう。</translation>
    </message>
    <message>
        <source>Each month has its plant, and cards with the same plant match. Drag your %1 card onto the %1 on the field to capture both. Then a card is turned from the stock.</source>
        <translation>月ごとに草花が決まっていて、同じ草花の札が合います。手札の%1を場の%1へドラッグすると、2枚とも取れます。続いて山札が1枚めくられます。</translation>
    </message>
    <message>
        <source>Captures are sorted into brights, animals, ribbons and chaff. Certain sets of them, called yaku, score. Point at a card to see its matches, and try the %1.</source>
        <translation>取った札は、光・タネ・短冊・カスに分けられます。決まった組み合わせが「役」で、得点になります。札にカーソルを合わせると、取れる札が分かります。%1を試してみましょう。</translation>
    </message>
    <message>
        <source>You can capture %1 now.</source>
        <translation>いま%1を取れます。</translation>
    </message>
    <message>
        <source>The Yaku panel shows what each of you can still collect.</source>
        <translation>「役」パネルで、それぞれがまだ狙える役が分かります。</translation>
    </message>
    <message>
        <source>Nothing matches, so lay a card on the field.</source>
        <translation>合う札がないので、1枚を場に捨てます。</translation>
    </message>
    <message>
        <source>Your nearest yaku is %1: %2. The Yaku panel lists the rest.</source>
        <translation>いちばん近い役は%1（%2）です。ほかの役は「役」パネルにあります。</translation>
    </message>
    <message>
        <source>Click the one you want.</source>
        <translation>欲しいほうをクリックしてください。</translation>
    </message>
    <message>
        <source>Click %1, which ranks higher.</source>
        <translation>格が上の%1をクリックしましょう。</translation>
    </message>
    <message>
        <source>Two cards on the field are %1, and you may take only one.</source>
        <translation>場に%1の札が2枚ありますが、取れるのは1枚だけです。</translation>
    </message>
</context>
<context>
    <name>CardTable</name>
    <message>
        <source>Field</source>
        <translation>場</translation>
    </message>
    <message>
        <source>Cards in hand: %1</source>
        <translation>手札：%1枚</translation>
    </message>
    <message>
        <source>Captures: %1</source>
        <translation>取り札：%1</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>残り%1枚</translation>
    </message>
    <message>
        <source>Card in play</source>
        <translation>出した札</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>自分の手札</translation>
    </message>
    <message>
        <source>Pile of %1</source>
        <translation>%1の山</translation>
    </message>
    <message>
        <source>Shown: %1</source>
        <translation>さらした札: %1</translation>
    </message>
</context>
<context>
    <name>CardWords</name>
    <message>
        <source>Brights</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>タネ</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>短冊</translation>
    </message>
    <message>
        <source>Chaff</source>
        <translation>カス</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>タネ</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>短冊</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>Oh! Is that mine?</source>
        <translation>えっ、もらっていいの？</translation>
    </message>
    <message>
        <source>I just took the pretty ones.</source>
        <translation>きれいな札を取っただけだよ。</translation>
    </message>
    <message>
        <source>Wait until I tell my mother!</source>
        <translation>母ちゃんに自慢しなきゃ！</translation>
    </message>
    <message>
        <source>Again? I must be learning.</source>
        <translation>また勝った？上達したのかな。</translation>
    </message>
    <message>
        <source>Could you count it once more?</source>
        <translation>もう一回、数えてくれる？</translation>
    </message>
    <message>
        <source>I like this month.</source>
        <translation>この月、好きだなあ。</translation>
    </message>
    <message>
        <source>So that is how it is done.</source>
        <translation>なるほど、そうやるんだ。</translation>
    </message>
    <message>
        <source>I had that card a moment ago.</source>
        <translation>その札、ねらってたのに。</translation>
    </message>
    <message>
        <source>Slower, please. I am taking notes.</source>
        <translation>待って、いま書きとめてるから。</translation>
    </message>
    <message>
        <source>Next month will be mine.</source>
        <translation>来月こそ勝つからね。</translation>
    </message>
    <message>
        <source>You make it look easy.</source>
        <translation>すいすい取っていくねえ。</translation>
    </message>
    <message>
        <source>Why settle for so little?</source>
        <translation>これっぽっちで満足できないね。</translation>
    </message>
    <message>
        <source>There is more where that came from.</source>
        <translation>まだまだ伸びるよ。</translation>
    </message>
    <message>
        <source>I like my chances.</source>
        <translation>分はこちらにあると見た。</translation>
    </message>
    <message>
        <source>Stop me if you can.</source>
        <translation>止められるものなら止めてごらん。</translation>
    </message>
    <message>
        <source>I counted on that.</source>
        <translation>読みどおりだ。</translation>
    </message>
    <message>
        <source>You left the door open.</source>
        <translation>脇が甘かったね。</translation>
    </message>
    <message>
        <source>That one was worth the wait.</source>
        <translation>待った甲斐があった。</translation>
    </message>
    <message>
        <source>Put it on my account.</source>
        <translation>しっかり付けといておくれ。</translation>
    </message>
    <message>
        <source>A tidy month&apos;s work.</source>
        <translation>今月はいい仕事をした。</translation>
    </message>
    <message>
        <source>Do keep up.</source>
        <translation>ちゃんとついておいで。</translation>
    </message>
    <message>
        <source>Hm. I did not see that coming.</source>
        <translation>む、そう来たか。</translation>
    </message>
    <message>
        <source>One turn too late.</source>
        <translation>一手遅かった。</translation>
    </message>
    <message>
        <source>The stock is on your side today.</source>
        <translation>今日の山札はそちらの味方だね。</translation>
    </message>
    <message>
        <source>Well played. I shall remember it.</source>
        <translation>お見事。覚えておくよ。</translation>
    </message>
    <message>
        <source>I was saving the wrong card.</source>
        <translation>残す札を間違えた。</translation>
    </message>
    <message>
        <source>Deal. I am only warming up.</source>
        <translation>さあ配って。まだ肩慣らしさ。</translation>
    </message>
    <message>
        <source>The fruit is not yet ripe.</source>
        <translation>実はまだ熟しておらぬ。</translation>
    </message>
    <message>
        <source>Let us walk a little further.</source>
        <translation>もう少し歩くとしよう。</translation>
    </message>
    <message>
        <source>The night is long.</source>
        <translation>夜は長い。</translation>
    </message>
    <message>
        <source>One more petal has yet to fall.</source>
        <translation>散る花が、あと一ひらある。</translation>
    </message>
    <message>
        <source>What you lay down speaks, too.</source>
        <translation>捨てた札も、ものを言う。</translation>
    </message>
    <message>
        <source>Each flower in its season.</source>
        <translation>花にはそれぞれの時がある。</translation>
    </message>
    <message>
        <source>Patience is also a card.</source>
        <translation>待つのも一手のうち。</translation>
    </message>
    <message>
        <source>Water finds the low place.</source>
        <translation>水は低きに流れる。</translation>
    </message>
    <message>
        <source>Go back later, and look at that one again.</source>
        <translation>あとで戻って、見直してみなされ。</translation>
    </message>
    <message>
        <source>Good. You are watching the field.</source>
        <translation>よろしい。場がよく見えておる。</translation>
    </message>
    <message>
        <source>Even an old pine bends.</source>
        <translation>老い松も、時にはしなる。</translation>
    </message>
    <message>
        <source>That was finely timed.</source>
        <translation>見事な間合いであった。</translation>
    </message>
    <message>
        <source>The year has many months.</source>
        <translation>一年は長い。</translation>
    </message>
    <message>
        <source>I have learnt something.</source>
        <translation>ひとつ教わった。</translation>
    </message>
    <message>
        <source>A clear sky, and yet it rained.</source>
        <translation>晴れた空から降られたか。</translation>
    </message>
    <message>
        <source>Suzume</source>
        <translation>すずめ</translation>
    </message>
    <message>
        <source>Hello! I am new to this, too.</source>
        <translation>こんにちは！ぼくも始めたばかりなんだ。</translation>
    </message>
    <message>
        <source>I won? I won! Chirp!</source>
        <translation>勝った？勝った！チュン！</translation>
    </message>
    <message>
        <source>That was fun. Come again soon!</source>
        <translation>楽しかった。また来てね！</translation>
    </message>
    <message>
        <source>Kaeru</source>
        <translation>かえる</translation>
    </message>
    <message>
        <source>Lovely weather for cards. It may rain.</source>
        <translation>花札日和だね。ひと雨来そうだ。</translation>
    </message>
    <message>
        <source>From the pond to the top!</source>
        <translation>井の中の蛙も、やるもんでしょ！</translation>
    </message>
    <message>
        <source>Back to my lily pad, then.</source>
        <translation>それじゃ、蓮の葉にカエルよ。</translation>
    </message>
    <message>
        <source>Usagi</source>
        <translation>うさぎ</translation>
    </message>
    <message>
        <source>If you see the moon, it is mine.</source>
        <translation>月が出たら、わたしのだからね。</translation>
    </message>
    <message>
        <source>Too quick for you!</source>
        <translation>逃げ切っちゃった！</translation>
    </message>
    <message>
        <source>I should not have napped halfway.</source>
        <translation>途中で昼寝するんじゃなかった。</translation>
    </message>
    <message>
        <source>Tama</source>
        <translation>タマ</translation>
    </message>
    <message>
        <source>Sit. You are in my sunbeam, but sit.</source>
        <translation>お座り。そこはあたしの日なただけどね。</translation>
    </message>
    <message>
        <source>And now, a nap.</source>
        <translation>さて、ひと眠りするかね。</translation>
    </message>
    <message>
        <source>I let you win. Obviously.</source>
        <translation>勝たせてやったのさ。当然だろ。</translation>
    </message>
    <message>
        <source>Shika</source>
        <translation>しか</translation>
    </message>
    <message>
        <source>Softly, now. I hear every card.</source>
        <translation>お静かに。札の音はみな聞こえる。</translation>
    </message>
    <message>
        <source>Light feet win the race.</source>
        <translation>身の軽いほうが勝つものさ。</translation>
    </message>
    <message>
        <source>You took me by surprise.</source>
        <translation>不意を突かれたよ。</translation>
    </message>
    <message>
        <source>Inoshishi</source>
        <translation>いのしし</translation>
    </message>
    <message>
        <source>I know one direction: forward.</source>
        <translation>前に進むことしか知らん。</translation>
    </message>
    <message>
        <source>Straight through!</source>
        <translation>猪突猛進！</translation>
    </message>
    <message>
        <source>I ran right past it.</source>
        <translation>勢い余って通り過ぎた。</translation>
    </message>
    <message>
        <source>Tsuru</source>
        <translation>つる</translation>
    </message>
    <message>
        <source>Welcome. Show me what you have learnt.</source>
        <translation>ようこそ。修行のほどを見せなされ。</translation>
    </message>
    <message>
        <source>Come back when the plum is in flower.</source>
        <translation>梅の咲くころ、またおいでなされ。</translation>
    </message>
    <message>
        <source>I bow to you. The table is yours.</source>
        <translation>参りました。この座はあなたのもの。</translation>
    </message>
    <message>
        <source>Kame</source>
        <translation>かめ</translation>
    </message>
    <message>
        <source>No hurry. I have ten thousand years.</source>
        <translation>急がずともよい。亀は万年じゃ。</translation>
    </message>
    <message>
        <source>Slowly is soon enough.</source>
        <translation>急がば回れ、じゃ。</translation>
    </message>
    <message>
        <source>My first loss this century.</source>
        <translation>負けたのは百年ぶりじゃ。</translation>
    </message>
    <message>
        <source>Hōō</source>
        <translation>鳳凰</translation>
    </message>
    <message>
        <source>I seldom come down. Make it worth the flight.</source>
        <translation>めったに降りては来ぬ。楽しませておくれ。</translation>
    </message>
    <message>
        <source>The paulownia is my throne.</source>
        <translation>桐の玉座は譲らぬ。</translation>
    </message>
    <message>
        <source>From these ashes I shall deal again.</source>
        <translation>灰の中から、また配ろう。</translation>
    </message>
    <message>
        <source>Takes the dearest cards in sight, and never plays on for more.</source>
        <translation>見えている高い札から取り、欲張って続けることはありません。</translation>
    </message>
    <message>
        <source>Imagines the unseen cards, and thinks ahead.</source>
        <translation>見えない札を推測して、先を読みます。</translation>
    </message>
    <message>
        <source>Reads your plays, builds yaku, and minds the score.</source>
        <translation>あなたの打ち筋を読み、役を育て、点差も考えます。</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>A round is decided before it ends.</source>
        <translation>勝負は、終わる前に決まるもの。</translation>
    </message>
    <message>
        <source>I was so pleased with mine.</source>
        <translation>いい札だと思ったのになあ。</translation>
    </message>
</context>
<context>
    <name>CheatCast</name>
    <message>
        <source>Shall we make it interesting?</source>
        <translation>面白くいたしましょうか。</translation>
    </message>
    <message>
        <source>The next card likes me.</source>
        <translation>次の札は、わたしに気があるの。</translation>
    </message>
    <message>
        <source>Nine tails, nine chances.</source>
        <translation>尾が九つなら、好機も九つ。</translation>
    </message>
    <message>
        <source>Luck has always been fond of me.</source>
        <translation>昔から運には好かれていてね。</translation>
    </message>
    <message>
        <source>You blinked.</source>
        <translation>まばたきなさったわね。</translation>
    </message>
    <message>
        <source>A wedding in the sunshine rain.</source>
        <translation>今日は狐の嫁入りね。</translation>
    </message>
    <message>
        <source>Such an obliging stock.</source>
        <translation>気の利く山札だこと。</translation>
    </message>
    <message>
        <source>I shall buy fried tofu.</source>
        <translation>油揚げでも買いましょう。</translation>
    </message>
    <message>
        <source>How honest of you.</source>
        <translation>正直なお方ね。</translation>
    </message>
    <message>
        <source>I was thinking of something else.</source>
        <translation>ほかのことを考えていたの。</translation>
    </message>
    <message>
        <source>Keep it warm for me.</source>
        <translation>預けておくだけよ。</translation>
    </message>
    <message>
        <source>Clever. For a human.</source>
        <translation>人間にしては上出来ね。</translation>
    </message>
    <message>
        <source>The night is young.</source>
        <translation>まだ宵の口よ。</translation>
    </message>
    <message>
        <source>Check your purse. It may be full of leaves.</source>
        <translation>お財布をご覧なさい。葉っぱかもよ。</translation>
    </message>
    <message>
        <source>Outfoxed. How very rude.</source>
        <translation>狐につままれた気分だわ。</translation>
    </message>
    <message>
        <source>Those eyes of yours are a nuisance.</source>
        <translation>目ざといお方は嫌いよ。</translation>
    </message>
    <message>
        <source>It fell into my paw, I swear.</source>
        <translation>札のほうから飛び込んできたの。</translation>
    </message>
    <message>
        <source>An ear may itch, you know.</source>
        <translation>耳がかゆかっただけよ。</translation>
    </message>
    <message>
        <source>So suspicious. And so generous.</source>
        <translation>疑り深くて、気前のいいこと。</translation>
    </message>
    <message>
        <source>The bottle is only half empty!</source>
        <translation>徳利にはまだ半分あるぞ！</translation>
    </message>
    <message>
        <source>Pon poko pon! On we go!</source>
        <translation>ぽんぽこぽん！もう一丁！</translation>
    </message>
    <message>
        <source>My belly says there is more.</source>
        <translation>腹がまだいけると言うとる。</translation>
    </message>
    <message>
        <source>Beginner&apos;s luck, ho ho!</source>
        <translation>まぐれじゃよ、ほっほっ！</translation>
    </message>
    <message>
        <source>Is that good? It looks good.</source>
        <translation>これはええ役か？よさそうじゃのう。</translation>
    </message>
    <message>
        <source>This round is on you!</source>
        <translation>この一杯はおごりじゃな！</translation>
    </message>
    <message>
        <source>I shall drum all night.</source>
        <translation>今夜は腹鼓じゃ。</translation>
    </message>
    <message>
        <source>Even a kettle has its day.</source>
        <translation>茶釜も化ければ花が咲く。</translation>
    </message>
    <message>
        <source>Ho! Right on the belly.</source>
        <translation>おっと！腹にこたえた。</translation>
    </message>
    <message>
        <source>I must have dozed off.</source>
        <translation>狸寝入りのつもりが、本当に寝とった。</translation>
    </message>
    <message>
        <source>Put it on my slate.</source>
        <translation>つけにしといてくれ。</translation>
    </message>
    <message>
        <source>You play too soberly.</source>
        <translation>しらふで打つとは、ずるいのう。</translation>
    </message>
    <message>
        <source>Pour me another, then.</source>
        <translation>まあ、もう一杯ついでくれ。</translation>
    </message>
    <message>
        <source>And I hardly know the rules! Ho ho!</source>
        <translation>決まりもろくに知らんのにのう！</translation>
    </message>
    <message>
        <source>Do you take payment in leaves?</source>
        <translation>払いは葉っぱでもええかの？</translation>
    </message>
    <message>
        <source>That sleeve has a mind of its own.</source>
        <translation>袖が勝手に動いたんじゃ。</translation>
    </message>
    <message>
        <source>Oops. Shall we say no more?</source>
        <translation>おっと。ここだけの話にせんか？</translation>
    </message>
    <message>
        <source>It was the wind, friend!</source>
        <translation>風のしわざじゃよ！</translation>
    </message>
    <message>
        <source>Ask again! It pays so well.</source>
        <translation>また疑うてくれ。ええ稼ぎじゃ。</translation>
    </message>
    <message>
        <source>A mountain does not stop halfway.</source>
        <translation>五合目で引き返す者があるか。</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>結末はもう見えておる。</translation>
    </message>
    <message>
        <source>Tremble, then. I play on.</source>
        <translation>震えておれ。まだ続ける。</translation>
    </message>
    <message>
        <source>You hold your cards like a lantern.</source>
        <translation>手の内が提灯のように明るいわ。</translation>
    </message>
    <message>
        <source>Come back in a hundred years.</source>
        <translation>百年早い。</translation>
    </message>
    <message>
        <source>The crows told me.</source>
        <translation>烏どもに聞いたのよ。</translation>
    </message>
    <message>
        <source>One wave of the fan.</source>
        <translation>羽団扇のひとあおぎよ。</translation>
    </message>
    <message>
        <source>Was that your whole plan?</source>
        <translation>策はそれだけか。</translation>
    </message>
    <message>
        <source>A cloud was in the way.</source>
        <translation>雲が邪魔をしおった。</translation>
    </message>
    <message>
        <source>Do not let your nose grow.</source>
        <translation>天狗になるでないぞ。</translation>
    </message>
    <message>
        <source>Hmph. A pebble on the path.</source>
        <translation>ふん。山道の小石にすぎぬ。</translation>
    </message>
    <message>
        <source>I was being merciful.</source>
        <translation>情けをかけたまでよ。</translation>
    </message>
    <message>
        <source>Who taught you that?</source>
        <translation>その手、誰に習うた。</translation>
    </message>
    <message>
        <source>Now sweep my temple steps.</source>
        <translation>寺の石段でも掃いてゆけ。</translation>
    </message>
    <message>
        <source>My nose is broken. You may pass.</source>
        <translation>鼻をへし折られたわ。通るがよい。</translation>
    </message>
    <message>
        <source>I was admiring the view.</source>
        <translation>景色を眺めておっただけだ。</translation>
    </message>
    <message>
        <source>Sharp eyes, for one so low down.</source>
        <translation>下界の者にしては目が利く。</translation>
    </message>
    <message>
        <source>May one not fan oneself?</source>
        <translation>あおぐことも許されぬのか。</translation>
    </message>
    <message>
        <source>You bark at the wrong mountain.</source>
        <translation>お門違いもはなはだしい。</translation>
    </message>
    <message>
        <source>Cheat</source>
        <translation>イカサマ師</translation>
    </message>
    <message>
        <source>%1 Watch the face, and call “Ikasama!” on your next turn: right wins you the round for 6 points, and wrong costs 3.</source>
        <translation>%1 顔をよく見て、次の自分の番に「イカサマ！」と言いましょう。当たれば6点でその局の勝ち、外れれば3点を失います。</translation>
    </message>
    <message>
        <source>Beware! %1 That is the sign of a trick.</source>
        <translation>%1これがイカサマの合図です。</translation>
    </message>
    <message>
        <source>%1 is caught cheating</source>
        <translation>%1のイカサマを見破りました</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好手</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>nothing wasted</source>
        <translation>無駄なし</translation>
    </message>
    <message>
        <source>1 move wasted</source>
        <translation>1手の無駄</translation>
    </message>
    <message>
        <source>%1 moves wasted</source>
        <translation>%1手の無駄</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>%L1手目</translation>
    </message>
    <message>
        <source>%1, step %L2</source>
        <translation>%1・%L2手目</translation>
    </message>
    <message>
        <source>Moves wasted: %1.</source>
        <translation>無駄になった手数：%1。</translation>
    </message>
    <message>
        <source>Chance of %1: %2, where the best move had %3.</source>
        <translation>%1見込みは%2。最善手なら%3でした。</translation>
    </message>
    <message>
        <source>Chance of %1: %2.</source>
        <translation>%1見込みは%2です。</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Your chance of %1 went from %2% to %3%. Its ups and downs add up to %4 points by your faults, %5 by your other moves, %6 by luck.</source>
        <translation>%1見込みは%2%から%3%になりました。途中の増減の合計は、悪い手で%4ポイント、ほかの手で%5、運で%6です。</translation>
    </message>
</context>
<context>
    <name>GoStopCalls</name>
    <message>
        <source>three shown, for double</source>
        <translation>三枚を見せて二倍</translation>
    </message>
    <message>
        <source>a whole month at once</source>
        <translation>同じ月を一度に</translation>
    </message>
    <message>
        <source>free chaff</source>
        <translation>ただでカス</translation>
    </message>
    <message>
        <source>the cards are stuck</source>
        <translation>札が場に残る</translation>
    </message>
    <message>
        <source>matched by the stock</source>
        <translation>めくり札が合う</translation>
    </message>
    <message>
        <source>all four in one turn</source>
        <translation>一手で四枚</translation>
    </message>
    <message>
        <source>a pile taken</source>
        <translation>山を取る</translation>
    </message>
    <message>
        <source>own pile taken</source>
        <translation>自分の山を取る</translation>
    </message>
    <message>
        <source>the field swept</source>
        <translation>場を一掃</translation>
    </message>
    <message>
        <source>%1 chaff stolen</source>
        <translation>カスを%1奪う</translation>
    </message>
    <message>
        <source>%1 from each opponent</source>
        <translation>各相手から%1点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You play on for more</source>
        <translation>さらに上を狙います</translation>
    </message>
    <message>
        <source>%1 plays on for more</source>
        <translation>%1はさらに上を狙います</translation>
    </message>
</context>
<context>
    <name>GoStopGuide</name>
    <message>
        <source>Two in the hand and two on the field are a bomb too. It steals and gives one blank, but doubles nothing.</source>
        <translation>手札二枚と場札二枚でも爆弾になります。カスを奪い、空札を一枚もらいますが、点は倍になりません。</translation>
    </message>
    <message>
        <source>A loser who has captured nothing owes nothing for a stop.</source>
        <translation>一枚も取っていない敗者は、ストップの支払いを免れます。</translation>
    </message>
    <message>
        <source>Ppeok</source>
        <translation>ポック</translation>
    </message>
    <message>
        <source>Ppeok: your card has one match, and the stock turns a third of that month. All three stay as your pile, for the fourth card to take. Your third ppeok wins the round.</source>
        <translation>ポック：出した札が場の一枚と合い、めくり札も同じ月のとき。三枚は自分の山として場に残り、四枚目で取れます。三度目のポックでその局は勝ちです。</translation>
    </message>
    <message>
        <source>Steals</source>
        <translation>横取り</translation>
    </message>
    <message>
        <source>You steal each opponent&apos;s cheapest chaff for taking a pile (double for your own), for a bomb, for jjok (the stock matches the card that you laid down), for ttadak (your card and the stock&apos;s take a whole month) and for sseul (you clear the field). None of these counts on your last turn.</source>
        <translation>山を取る（自分の山なら二倍）、爆弾、チョク（捨てた札にめくり札が合う）、タダク（出した札とめくり札で同じ月を四枚取る）、スル（場を空にする）のたびに、各相手から一番安いカスを奪います。最後の手番では奪えません。</translation>
    </message>
    <message>
        <source>Shakes and bombs</source>
        <translation>振りと爆弾</translation>
    </message>
    <message>
        <source>With three of a month in your hand, you may shake, which shows them, or bomb the fourth on the field, which takes all four and gives you two blanks to play instead of cards. Each doubles what your stop pays. Four of a month on your first turn can win at once: chongtong.</source>
        <translation>同じ月が手札に三枚あれば、振って見せるか、場の四枚目に爆弾を落とせます。爆弾は四枚すべてを取り、札の代わりに出せる空札を二枚もらいます。どちらもストップの点を二倍にします。最初の手番で同じ月が四枚あれば、総統ですぐに勝てます。</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>A joker is two or three chaff. Play it to capture it, draw a card and play again. One from the stock is yours too. With two players, each joker steals.</source>
        <translation>ジョーカーはカス二枚か三枚ぶんです。出すと自分の取り札になり、一枚引いてもう一度出します。めくったものも自分の取り札です。二人のときは、一枚ごとにカスを奪います。</translation>
    </message>
    <message>
        <source>Doublings</source>
        <translation>倍づけ</translation>
    </message>
    <message>
        <source>Nagari</source>
        <translation>ナガリ</translation>
    </message>
    <message>
        <source>If the cards run out and nobody has stopped, the round is a nagari, and the next counts double, up to eight times.</source>
        <translation>誰もストップせずに札が尽きるとナガリで、次の局は二倍になります（八倍まで）。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Capture scoring sets, called yaku. With 7 points, or 3 among three players, you may stop and be paid, or call go and play on for more. The most points after the last round win.</source>
        <translation>札を取って役を作ります。7点（三人なら3点）になったら、ストップして点をもらうか、ゴーで続けるかを選べます。最後の局を終えて点の最も多い人が勝ちです。</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>手番の流れ</translation>
    </message>
    <message>
        <source>Play a card, then turn one from the stock. Each captures a field card of its own month, or else joins the field.</source>
        <translation>手札を1枚出し、山札を1枚めくります。どちらも同じ月の場札を取り、なければ場に残ります。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Drag a card or a blank onto its match or onto the field, or click both. Left and Right choose a card, and Enter plays it. G calls go, and S stops.</source>
        <translation>札や空札を、合う札か場へドラッグするか、順にクリックします。左右キーで札を選び、Enterで出します。Gでゴー、Sでストップです。</translation>
    </message>
    <message>
        <source>All five brights. Only the best yaku of brights counts.</source>
        <translation>光札五枚すべて。光の役は最も高いものだけを数えます。</translation>
    </message>
    <message>
        <source>Any four brights.</source>
        <translation>光札のどれか四枚。</translation>
    </message>
    <message>
        <source>Three brights without the rain man.</source>
        <translation>小野道風を除く光札三枚。</translation>
    </message>
    <message>
        <source>The rain man and two other brights.</source>
        <translation>小野道風と、ほかの光札二枚。</translation>
    </message>
    <message>
        <source>The warbler, the cuckoo and the geese.</source>
        <translation>鶯、時鳥、雁。</translation>
    </message>
    <message>
        <source>The three red ribbons with writing.</source>
        <translation>文字のある赤い短冊3枚。</translation>
    </message>
    <message>
        <source>The three blue ribbons.</source>
        <translation>青い短冊3枚。</translation>
    </message>
    <message>
        <source>The three plain ribbons other than the willow&apos;s.</source>
        <translation>柳以外の無地の短冊3枚。</translation>
    </message>
    <message>
        <source>Any five animals, and a point for each further one.</source>
        <translation>タネ五枚。一枚増えるごとに1点。</translation>
    </message>
    <message>
        <source>Any five ribbons, and a point for each further one.</source>
        <translation>短冊五枚。一枚増えるごとに1点。</translation>
    </message>
    <message>
        <source>Chaff worth ten, and a point for each further one. The lightning and one paulownia are worth two, and so is the sake cup whenever that scores more.</source>
        <translation>カス十枚ぶん。一枚ぶん増えるごとに1点。雷と桐の一枚は二枚ぶんで、盃も、そのほうが高得点なら二枚ぶんです。</translation>
    </message>
    <message>
        <source>With %1 points you may stop, and each opponent pays your score. After a go, you must raise your score to be asked again.</source>
        <translation>%1点でストップでき、各相手がその点を払います。ゴーのあとは、点を増やさないとストップできません。</translation>
    </message>
    <message>
        <source>Paid at once by each opponent: %1 for a ppeok or a ttadak on your first turn, and %2 and %3 for further ppeoks in a row.</source>
        <translation>各相手がその場で払う点：最初の手番のポックかタダクに%1点、続けてポックなら%2点、さらに続けば%3点。</translation>
    </message>
    <message>
        <source>Each go adds a point, and from the third on each also doubles the payment. These double it too:
• The winner has seven animals.
• Pi-bak: the winner scores with chaff, and the loser has little.
• Gwang-bak: the winner scores with brights, and the loser has none.
• Go-bak: the loser has called go. With three players that loser pays for both instead.</source>
        <translation>ゴーごとに1点増え、三度目からは支払いも倍になります。次の場合も倍です。
・勝者のタネが7枚以上
・ピバク：勝者にカスの役があり、敗者のカスが少ない
・クァンバク：勝者に光の役があり、敗者に光がない
・ゴーバク：敗者がゴーをしていた（三人なら、倍の代わりに二人分を払う）</translation>
    </message>
    <message>
        <source>At this table, pi-bak is chaff of 1 to %1. Chongtong wins %2 from each opponent, and a third ppeok wins %3.</source>
        <translation>この卓では、カスが1〜%1でピバクです。総統は各相手から%2点、三度目のポックは%3点です。</translation>
    </message>
</context>
<context>
    <name>GoStopLessons</name>
    <message>
        <source>Nagari: nobody wins, as when the cards run out or a whole month is dealt to the field. The next round counts double.</source>
        <translation>札が尽きたときや、同じ月の四枚が場に配られたときは、勝者なしのナガリです。次の局は二倍になります。</translation>
    </message>
    <message>
        <source>Whoever stops is paid their score, with a point for each go, and then each doubling. The bill beside the table shows them.</source>
        <translation>ストップした人は、役の点にゴーの回数を足し、倍づけをかけた点をもらいます。内訳は卓の横にあります。</translation>
    </message>
    <message>
        <source>A joker is free chaff, and with two players it steals one more. Drag it onto the field: you draw a card, and play again.</source>
        <translation>ジョーカーはただで取れるカスで、二人のときはさらに一枚奪います。場へドラッグすると、一枚引いてもう一度出せます。</translation>
    </message>
    <message>
        <source>That was a ppeok: the stock turned a third card of the month, and all three stayed as your pile. Take it with the fourth, and steal double.</source>
        <translation>ポックでした。めくり札も同じ月で、三枚が自分の山として残っています。四枚目で取れば二倍奪えます。</translation>
    </message>
    <message>
        <source>Three of a month lie in a pile, and you hold the fourth. Take them all, and steal chaff.</source>
        <translation>同じ月の三枚が山になっていて、四枚目は手札にあります。全部取ってカスを奪いましょう。</translation>
    </message>
    <message>
        <source>If the stock clears the field, that is a sseul, and you steal chaff.</source>
        <translation>めくり札で場が空になればスルで、カスを奪えます。</translation>
    </message>
    <message>
        <source>If the stock turns that month too, it is a ppeok, and all three stay.</source>
        <translation>めくり札も同じ月ならポックで、三枚とも場に残ります。</translation>
    </message>
    <message>
        <source>If the stock matches it, that is a jjok, and you steal chaff.</source>
        <translation>めくり札がそれに合えばチョクで、カスを奪えます。</translation>
    </message>
    <message>
        <source>If the stock turns the fourth, that is a ttadak, and you steal chaff.</source>
        <translation>めくり札が四枚目ならタダクで、カスを奪えます。</translation>
    </message>
    <message>
        <source>You have %1 of the %2 points that it takes to stop.</source>
        <translation>ストップに必要な%2点のうち、今は%1点です。</translation>
    </message>
    <message>
        <source>Raise your score, and you may stop.</source>
        <translation>点を増やせばストップできます。</translation>
    </message>
    <message>
        <source>You may stop now. A go could lose it all, so choose Stop.</source>
        <translation>ストップできます。ゴーはすべてを失うおそれがあるので、ストップを選びましょう。</translation>
    </message>
    <message>
        <source>You hold all four cards of a month. On your first turn that is chongtong, which wins at once.</source>
        <translation>同じ月の四枚がそろっています。最初の手番なら総統で、すぐに勝ちです。</translation>
    </message>
    <message>
        <source>You hold %2 %1 cards. Drag one onto the field and choose Shake: showing them doubles your winnings.</source>
        <translation>%1の札が%2枚あります。1枚を場へドラッグして「振る」を選びましょう。札を見せると、勝ったときの点が倍になります。</translation>
    </message>
    <message>
        <source>You hold three %1 cards, and the fourth is on the field. Drag one onto it and choose Bomb: you take all four, steal chaff, and double your winnings.</source>
        <translation>%1の札が3枚あり、4枚目は場にあります。そこへドラッグして「爆弾」を選びましょう。4枚とも取ってカスを奪い、勝ったときの点が倍になります。</translation>
    </message>
    <message>
        <source>Nothing matches. Your bomb gave you blanks: drag one onto the field, and only the stock is turned.</source>
        <translation>合う札がありません。爆弾でもらった空札を場へドラッグすると、山札をめくるだけで済みます。</translation>
    </message>
    <message>
        <source>Two cards match your %1: drag it onto either. If the stock turns the fourth, that is a ttadak, and on your first turn it is paid %2 points at once.</source>
        <translation>%1は場に2枚あります。どちらかに重ねましょう。めくり札が四枚目ならタダクで、初手ならその場で%2点もらえます。</translation>
    </message>
    <message>
        <source>the feats of a turn</source>
        <translation>手番で起こるさまざまな技</translation>
    </message>
    <message>
        <source>what a go risks</source>
        <translation>ゴーの危うさ</translation>
    </message>
    <message>
        <source>a nagari</source>
        <translation>ナガリ</translation>
    </message>
    <message>
        <source>a chongtong</source>
        <translation>総統</translation>
    </message>
    <message>
        <source>three ppeoks</source>
        <translation>三度のポック</translation>
    </message>
    <message>
        <source>Chongtong wins at once, whatever the score.</source>
        <translation>総統は、点に関係なくすぐに勝ちです。</translation>
    </message>
    <message>
        <source>A third ppeok wins at once, whatever the score. The Yaku Guide has every rule.</source>
        <translation>三度目のポックは、点に関係なくすぐに勝ちです。ルールはすべて役の一覧にあります。</translation>
    </message>
    <message>
        <source>That is go-bak: whoever has called go, and then loses the round, pays double. Points that were paid at once are kept.</source>
        <translation>これがゴーバクです。ゴーしたあとにその局で負けると、二倍払います。その場でもらった点は残ります。</translation>
    </message>
    <message>
        <source>That ttadak was paid %1 points, which do not count towards a stop.</source>
        <translation>いまのタダクで%1点もらいました。ストップに必要な点には数えません。</translation>
    </message>
    <message>
        <source>Ppeok: all three stay as your pile. Opening ppeoks are paid at once, %1 points so far, and a third wins the round. Now play the %2.</source>
        <translation>ポックです。3枚はあなたの山として場に残ります。初手から続くポックはすぐ点になり（ここまで%1点）、三度目でその局は勝ちです。次は%2を出しましょう。</translation>
    </message>
    <message>
        <source>You have enough to stop and be paid. Or call go: it adds a point, but you must then score again before anyone else stops. Stopping is safe, but to see what happens, try Go.</source>
        <translation>ストップして点をもらえます。ゴーなら1点増えますが、誰かがストップする前にまた得点しなければなりません。安全なのはストップですが、どうなるか、ゴーして見てみましょう。</translation>
    </message>
</context>
<context>
    <name>GoStopReports</name>
    <message>
        <source>Chongtong: all four cards of a month.</source>
        <translation>総統：同じ月の四枚。</translation>
    </message>
    <message>
        <source>A third ppeok wins at once.</source>
        <translation>三度目のポックで勝ちです。</translation>
    </message>
    <message>
        <source>The cards ran out, and nobody stopped.</source>
        <translation>誰もストップせずに札が尽きました。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Calls of go</source>
        <translation>ゴーの回数</translation>
    </message>
    <message>
        <source>Third go and later</source>
        <translation>三回目からのゴー</translation>
    </message>
    <message>
        <source>Shakes and bombs</source>
        <translation>振りと爆弾</translation>
    </message>
    <message>
        <source>Seven animals</source>
        <translation>タネ七枚</translation>
    </message>
    <message>
        <source>After nagari</source>
        <translation>ナガリのあと</translation>
    </message>
    <message>
        <source>Pi-bak: little chaff</source>
        <translation>ピバク：カス不足</translation>
    </message>
    <message>
        <source>Gwang-bak: no bright</source>
        <translation>クァンバク：光なし</translation>
    </message>
    <message>
        <source>Go-bak: called go</source>
        <translation>ゴーバク</translation>
    </message>
    <message>
        <source>Spared: no captures</source>
        <translation>免除：取り札なし</translation>
    </message>
    <message>
        <source>Go-bak: pays for both</source>
        <translation>ゴーバク：二人ぶん</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>受け取り</translation>
    </message>
    <message>
        <source>Go adds a point, but you must score again to stop.</source>
        <translation>ゴーで1点増えますが、ストップにはまた得点が必要です。</translation>
    </message>
    <message>
        <source>Go adds a point and doubles, but you must score again to stop.</source>
        <translation>ゴーで1点増えて二倍になりますが、ストップにはまた得点が必要です。</translation>
    </message>
    <message>
        <source>Go-bak: if your opponent stops first, you pay double.</source>
        <translation>ゴーバク：相手が先にストップすると二倍払います。</translation>
    </message>
    <message>
        <source>Go-bak: if another stops first, the loser who called go last pays for both.</source>
        <translation>ゴーバク：ほかの人が先にストップすると、最後にゴーした敗者が二人ぶん払います。</translation>
    </message>
    <message>
        <source>Stopping pays</source>
        <translation>ストップの点</translation>
    </message>
    <message>
        <source>Go or stop?</source>
        <translation>ゴーかストップか</translation>
    </message>
    <message>
        <source>Stopping loses the match.</source>
        <translation>ストップすると試合に負けます。</translation>
    </message>
    <message>
        <source>Nagari: nobody wins</source>
        <translation>ナガリ：勝者なし</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>この局はあなたの勝ち</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>この局は%1の勝ち</translation>
    </message>
    <message>
        <source>Chongtong</source>
        <translation>総統</translation>
    </message>
    <message>
        <source>Third ppeok</source>
        <translation>三度目のポック</translation>
    </message>
    <message>
        <source>The next round counts ×%1.</source>
        <translation>次の局は%1倍です。</translation>
    </message>
    <message>
        <source>Opening ppeok</source>
        <translation>初手からのポック</translation>
    </message>
    <message>
        <source>Opening ttadak</source>
        <translation>初手のタダク</translation>
    </message>
    <message>
        <source>A whole month was dealt to the field.</source>
        <translation>同じ月の4枚が場に配られました。</translation>
    </message>
    <message>
        <source>More than one hand was dealt a whole month.</source>
        <translation>同じ月の4枚が、二人以上の手札に配られました。</translation>
    </message>
    <message>
        <source>Score owed</source>
        <translation>得点分</translation>
    </message>
    <message>
        <source>Your turns left: %1.</source>
        <translation>あなたの残りはあと%1手です。</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 points to stop.</source>
        <translation>%1は%2点で、%3点になるとストップできます。</translation>
    </message>
    <message>
        <source>The score: %1</source>
        <translation>得点の内訳：%1</translation>
    </message>
</context>
<context>
    <name>HachiHachiGuide</name>
    <message>
        <source>All Eights</source>
        <translation>総八</translation>
    </message>
    <message>
        <source>Double Eights</source>
        <translation>二八</translation>
    </message>
    <message>
        <source>Plain Sixteen</source>
        <translation>素十六</translation>
    </message>
    <message>
        <source>Card points</source>
        <translation>札の点</translation>
    </message>
    <message>
        <source>A bright is worth 20 card points, an animal 10, a ribbon 5 and chaff 1. If nobody makes a dekiyaku, all the cards are played, and you score your card points less 88. A round&apos;s winner deals the next.</source>
        <translation>光は20点、タネは10点、短冊は5点、カスは1点です。誰にも出来役ができなければ最後まで打ち、札の点から88を引いた分が得点になります。勝った人が次の親です。</translation>
    </message>
    <message>
        <source>The multiplier</source>
        <translation>場の倍率</translation>
    </message>
    <message>
        <source>The crane, the curtain or the moon dealt to the field doubles every payment of a round. The rain man or the phoenix makes it fourfold.</source>
        <translation>配られた場に鶴・幕・月があれば、その局の支払いはすべて2倍（大場）、小野道風か鳳凰があれば4倍（絶場）になります。</translation>
    </message>
    <message>
        <source>Several are multiplied together.</source>
        <translation>複数あれば掛け合わせます。</translation>
    </message>
    <message>
        <source>A round takes only one, and the others are carried to later rounds, where they go before new ones.</source>
        <translation>1局に使うのは1つだけです。残りは後の局に持ち越され、新しいものより先に使われます。</translation>
    </message>
    <message>
        <source>Teyaku</source>
        <translation>手役</translation>
    </message>
    <message>
        <source>A teyaku is a yaku of the hand that you are dealt. It is shown at once, and each opponent pays for it when the round ends. You may have one of months and one of chaff. A kan is %1 points.</source>
        <translation>手役は配られた手札でできる役です。すぐにさらし、その局の終わりに相手それぞれから受け取ります。月の枚数による役とカスによる役を1つずつ持てます。1貫は%1点です。</translation>
    </message>
    <message>
        <source>Diving and Escape</source>
        <translation>飛込と抜け</translation>
    </message>
    <message>
        <source>Diving is 1 kan more, for being dealt a triplet and no four, and capturing all of its month. Escape is 1 kan more, for a teyaku of chaff other than One Bright, and 89 card points or more.</source>
        <translation>三本を配られ（同じ月4枚はなし）、その月の札を4枚とも取ると飛込で1貫です。光一以外のカスの手役で89点以上を取ると抜けで1貫です。</translation>
    </message>
    <message>
        <source>Sage or shōbu</source>
        <translation>下げと勝負</translation>
    </message>
    <message>
        <source>A dekiyaku is a yaku of captured cards. When you make one, say shōbu to be paid by both opponents, or sage to play on for another. After sage you may cancel on any turn for half, and you get half if the cards run out. If an opponent says shōbu first, your dekiyaku are lost, and a lone caller of sage pays both shares.</source>
        <translation>出来役は取った札でできる役です。できたら「勝負」で2人から受け取るか、「下げ」で次の役を狙います。下げた後は自分の番にいつでも取り消して半額を受け取れ、札が尽きたときも半額です。相手が先に勝負すると自分の出来役は無効になり、下げたのが1人だけならその人が2人分を払います。</translation>
    </message>
    <message>
        <source>Rare endings</source>
        <translation>特殊な役</translation>
    </message>
    <message>
        <source>If the cards run out without a call, the first of these that fits is all that is paid. All Eights: everyone has 88, and the dealer gets 10 kan. Double Eights: 168 card points get 10 kan, and 1 for each further point. Plain Sixteen: 16 chaff, willows included, get 12 kan, and 2 for each further card.</source>
        <translation>宣言がないまま札が尽きたときは、次のうち最初に当てはまるものだけを支払います。総八: 全員が88点なら親に10貫。二八: 168点で10貫、1点増すごとに1貫。素十六: 柳を含むカス16枚で12貫、1枚増すごとに2貫。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Three play, and whoever has the most points after the last round wins. The Yaku Guide at the table shows every card and every yaku.</source>
        <translation>3人で遊び、最後の局を終えて得点が最も多い人の勝ちです。すべての札と役は、卓の役の一覧で見られます。</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>手番の流れ</translation>
    </message>
    <message>
        <source>Play a card, then turn one from the stock. Each captures a field card of its own month, or else joins the field.</source>
        <translation>手札を1枚出し、山札を1枚めくります。どちらも同じ月の場札を取り、なければ場に残ります。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Drag a card onto its match or onto the field, or click both. Left and Right choose a card, and Enter plays it. K says sage, S shōbu, and C cancels.</source>
        <translation>札を合う札か場へドラッグするか、両方をクリックします。左右キーで札を選び、Enterで出します。Kで下げ、Sで勝負、Cで取り消しです。</translation>
    </message>
    <message>
        <source>Dealt three of a month.</source>
        <translation>手札に同じ月が3枚。</translation>
    </message>
    <message>
        <source>Dealt three of wisteria, iris or bush clover, or the three paulownia chaff.</source>
        <translation>手札に藤・菖蒲・萩のどれかが3枚、または桐のカスが3枚。</translation>
    </message>
    <message>
        <source>Dealt two triplets.</source>
        <translation>手札に三本が2組。</translation>
    </message>
    <message>
        <source>Dealt two triplets, one of them standing.</source>
        <translation>手札に三本と立三本。</translation>
    </message>
    <message>
        <source>Dealt two triplets, both standing.</source>
        <translation>手札に立三本が2組。</translation>
    </message>
    <message>
        <source>Dealt two each of three months.</source>
        <translation>手札に同じ月2枚が3組。</translation>
    </message>
    <message>
        <source>Dealt all four of a month.</source>
        <translation>手札に同じ月が4枚。</translation>
    </message>
    <message>
        <source>Dealt three of one month, and two each of two others.</source>
        <translation>手札に同じ月3枚が1組と、2枚が2組。</translation>
    </message>
    <message>
        <source>Dealt four of a month, a pair and a single card.</source>
        <translation>手札が同じ月4枚、2枚、1枚。</translation>
    </message>
    <message>
        <source>Dealt four of one month and three of another.</source>
        <translation>手札が同じ月4枚と3枚。</translation>
    </message>
    <message>
        <source>Dealt two or more ribbons, and otherwise chaff. In a teyaku, every willow is chaff.</source>
        <translation>手札が短冊2枚以上と、残りはカス。手役では柳はすべてカスです。</translation>
    </message>
    <message>
        <source>Dealt one ribbon and six chaff.</source>
        <translation>手札が短冊1枚とカス6枚。</translation>
    </message>
    <message>
        <source>Dealt one animal and six chaff.</source>
        <translation>手札がタネ1枚とカス6枚。</translation>
    </message>
    <message>
        <source>Dealt one bright and six chaff.</source>
        <translation>手札が光1枚とカス6枚。</translation>
    </message>
    <message>
        <source>Dealt seven chaff.</source>
        <translation>手札がカス7枚。</translation>
    </message>
    <message>
        <source>All five brights. It counts instead of the next.</source>
        <translation>光札5枚すべて。次の役の代わりに数えます。</translation>
    </message>
    <message>
        <source>The four brights other than the rain man.</source>
        <translation>小野道風以外の光札4枚。</translation>
    </message>
    <message>
        <source>Seven or more ribbons, without the willow&apos;s.</source>
        <translation>柳を除く短冊7枚以上。</translation>
    </message>
    <message>
        <source>The three red ribbons with writing.</source>
        <translation>文字のある赤い短冊3枚。</translation>
    </message>
    <message>
        <source>The three blue ribbons.</source>
        <translation>青い短冊3枚。</translation>
    </message>
    <message>
        <source>These three animals.</source>
        <translation>このタネ札3枚。</translation>
    </message>
    <message>
        <source>%1 kan</source>
        <translation>%1貫</translation>
    </message>
</context>
<context>
    <name>HachiHachiTutor</name>
    <message>
        <source>You were dealt a teyaku: %1. An eye marks each card that you have shown. Each opponent owes you %2 kan, and a kan is %3 points.</source>
        <translation>手役「%1」が配られました。目の印はさらした札です。相手それぞれから%2貫を受け取ります。1貫は%3点です。</translation>
    </message>
    <message>
        <source>Spare ones are carried to later rounds.</source>
        <translation>余った分は後の局に持ち越します。</translation>
    </message>
    <message>
        <source>A bright is 20 card points, an animal 10, a ribbon 5 and chaff 1. You have %1, and score what you take over 88.</source>
        <translation>光は20点、タネは10点、短冊は5点、カスは1点。いま%1点で、88を超えた分が得点です。</translation>
    </message>
    <message>
        <source>Capturing all four cards of a triplet that you were dealt is Diving, for 1 kan more.</source>
        <translation>配られた三本の月を4枚とも取ると「飛込」で、さらに1貫です。</translation>
    </message>
    <message>
        <source>A yaku of captured cards is a dekiyaku, and lets you stop the round.</source>
        <translation>取った札でできる役を出来役といい、できればその局を終わらせられます。</translation>
    </message>
    <message>
        <source>Nobody made a dekiyaku, so card points are settled against 88. Any teyaku are paid too.</source>
        <translation>出来役がなかったので、札の点を88と比べて精算します。手役があればそれも支払います。</translation>
    </message>
    <message>
        <source>After shōbu, dekiyaku are paid in full, and card points do not count.</source>
        <translation>勝負すると出来役は全額支払われ、札の点は数えません。</translation>
    </message>
    <message>
        <source>Say Shōbu now, and be paid in full.</source>
        <translation>ここで勝負して、全額を受け取りましょう。</translation>
    </message>
    <message>
        <source>The gold sign says that this round pays ×%1. A bright that was dealt to the field, in this round or an earlier one, has brought that.</source>
        <translation>金の札は、この局の支払いが%1倍という印です。この局か前の局で、場に光札が配られたためです。</translation>
    </message>
    <message>
        <source>You were dealt a poor hand. If you still reach 89 card points, that is an Escape, for 1 kan more.</source>
        <translation>弱い手札です。それでも札点が89に届けば「抜け」になり、さらに1貫もらえます。</translation>
    </message>
    <message>
        <source>After sage you may give up on any turn: Cancel ends the round for half your dekiyaku. For now, play on.</source>
        <translation>下げたあとは、いつの手番でも取り消せます。その局は終わり、出来役の半分をもらいます。いまは続けましょう。</translation>
    </message>
    <message>
        <source>You have %1 card points. If nobody makes a dekiyaku, 168 are Double Eights, for 10 kan or more.</source>
        <translation>いま札点は%1点です。誰にも出来役ができずに168点に届けば「二八」で、10貫以上になります。</translation>
    </message>
    <message>
        <source>A cancelled sage pays half.</source>
        <translation>下げを取り消すと、受け取りは半額です。</translation>
    </message>
    <message>
        <source>You know enough to play now. Go on to meet the rarer endings, or press End Guide.</source>
        <translation>これでもう遊べます。珍しい終わり方も見るなら次の局へ、やめるなら「案内を終える」を押しましょう。</translation>
    </message>
    <message>
        <source>Cancel is safe, but this time play your last card, and see what a sage comes to.</source>
        <translation>取り消せば安全ですが、今回は最後の1枚を出して、下げの行方を見てみましょう。</translation>
    </message>
    <message>
        <source>teyaku and card points</source>
        <translation>手役と札点</translation>
    </message>
    <message>
        <source>sage and shōbu</source>
        <translation>下げと勝負</translation>
    </message>
    <message>
        <source>a cancelled sage</source>
        <translation>下げの取り消し</translation>
    </message>
    <message>
        <source>a sage that runs out of cards</source>
        <translation>下げたまま札が尽きる場合</translation>
    </message>
    <message>
        <source>All Eights</source>
        <translation>総八</translation>
    </message>
    <message>
        <source>what a sage risks</source>
        <translation>下げの危うさ</translation>
    </message>
    <message>
        <source>Plain Sixteen</source>
        <translation>素十六</translation>
    </message>
    <message>
        <source>Double Eights</source>
        <translation>二八</translation>
    </message>
    <message>
        <source>Watch the card points: a round in which all three end on exactly 88 is All Eights.</source>
        <translation>札点に注目しましょう。3人ともちょうど88点で終わる局を「総八」といいます。</translation>
    </message>
    <message>
        <source>This time, collect chaff: 16 of it are Plain Sixteen.</source>
        <translation>今回はカスを集めましょう。16枚で「素十六」です。</translation>
    </message>
    <message>
        <source>This time, collect card points: 168 are Double Eights.</source>
        <translation>今回は札点を集めましょう。168点で「二八」です。</translation>
    </message>
    <message>
        <source>Counting every willow as chaff, you have %1. If nobody makes a dekiyaku, 16 are Plain Sixteen, for 12 kan or more.</source>
        <translation>柳をすべてカスに数えると、いま%1枚です。誰にも出来役ができずに16枚に届けば「素十六」で、12貫以上になります。</translation>
    </message>
    <message>
        <source>That is the risk of sage: if another player stops first, a lone caller gets nothing for their dekiyaku, and pays both shares.</source>
        <translation>これが下げの危うさです。ほかの人が先に勝負すると、1人だけ下げた人は自分の出来役が無効になり、2人分を払います。</translation>
    </message>
    <message>
        <source>When the cards run out after a sage, everyone is paid half of their own dekiyaku, and card points do not count.</source>
        <translation>下げたまま札が尽きると、それぞれが自分の出来役の半額を受け取り、札点は数えません。</translation>
    </message>
    <message>
        <source>All Eights: when everyone has exactly 88 card points, each opponent pays the dealer 10 kan.</source>
        <translation>総八：全員の札点がちょうど88点なら、親がほかの2人から10貫ずつ受け取ります。</translation>
    </message>
    <message>
        <source>Double Eights: each opponent pays 10 kan for 168 card points, and 1 kan for each point more.</source>
        <translation>二八：札点168点でほかの2人から10貫ずつ、1点増えるごとにさらに1貫ずつ受け取ります。</translation>
    </message>
    <message>
        <source>Plain Sixteen: each opponent pays 12 kan for 16 chaff and willows, and 2 kan for each card more.</source>
        <translation>素十六：カスと柳が16枚でほかの2人から12貫ずつ、1枚増えるごとにさらに2貫ずつ受け取ります。</translation>
    </message>
    <message>
        <source>A dekiyaku! Shōbu stops and collects it. Sage plays on for another, and can lose it. Shōbu is safe, but to see what happens, try Sage.</source>
        <translation>出来役です！「勝負」なら止めて受け取り、「下げ」なら失う危険を承知で次の役を狙います。安全なのは勝負ですが、どうなるか、下げて見てみましょう。</translation>
    </message>
    <message>
        <source>This is your last card. Press Cancel, and see the round end at once for half of your dekiyaku.</source>
        <translation>最後の1枚です。「取り消し」を押してみましょう。その場で局が終わり、出来役の半額を受け取ります。</translation>
    </message>
</context>
<context>
    <name>HanaAwaseGuide</name>
    <message>
        <source>A bright is worth 20 card points, an animal 10, a ribbon 5 and chaff 1.</source>
        <translation>札の点は、光が20点、タネが10点、短冊が5点、カスが1点です。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>札</translation>
    </message>
    <message>
        <source>There are twelve months of four cards, each month with its own plant. A card is a bright, an animal, a ribbon or chaff. The Yaku Guide at the table shows them all, with every yaku.</source>
        <translation>札は12か月に4枚ずつあり、月ごとに草花が決まっています。どの札も光・タネ・短冊・カスのいずれかです。「役の一覧」で、すべての札と役を見られます。</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>手番の流れ</translation>
    </message>
    <message>
        <source>Play a card from your hand, and then one is turned from the stock. Each captures a field card of its own month, or else stays on the field. With two matches you choose one, and with three you take them all.</source>
        <translation>手札を1枚出すと、続いて山札が1枚めくられます。どちらも同じ月の場札を取り、なければ場に残ります。合う札が2枚なら1枚を選び、3枚ならすべて取ります。</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Nobody stops: all 48 cards are taken. You score your card points, less an equal share of all 264. Every other player pays you for your yaku, and you pay for theirs. The winner of a round deals the next.</source>
        <translation>途中で上がることはなく、48枚すべてを取り切ります。札の点から、合計264点を人数で割った基準点を引いたものが得点です。自分の役代は他の全員から受け取り、他の人の役代は支払います。その局の勝者が次の親になります。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Drag a card onto its match or onto the field, or click both. Left and Right choose a card, and Enter plays it.</source>
        <translation>札を、合う札か場へドラッグするか、両方をクリックします。左右キーで札を選び、Enter で出すこともできます。</translation>
    </message>
    <message>
        <source>All five brights. It counts instead of the next two.</source>
        <translation>光札5枚すべて。下の2つの役とは重複しません。</translation>
    </message>
    <message>
        <source>The four brights other than the rain man. It counts instead of the next.</source>
        <translation>小野道風以外の光札4枚。下の役とは重複しません。</translation>
    </message>
    <message>
        <source>The crane, the moon and the phoenix.</source>
        <translation>鶴、月、鳳凰。</translation>
    </message>
    <message>
        <source>The crane, the warbler and the curtain.</source>
        <translation>鶴、鶯、幕。</translation>
    </message>
    <message>
        <source>Seven or more ribbons, without the willow&apos;s. It counts instead of the next.</source>
        <translation>柳以外の短冊7枚以上。下の役とは重複しません。</translation>
    </message>
    <message>
        <source>The three red ribbons with writing.</source>
        <translation>文字のある赤い短冊3枚。</translation>
    </message>
    <message>
        <source>The three blue ribbons.</source>
        <translation>青い短冊3枚。</translation>
    </message>
    <message>
        <source>The three plain ribbons other than the willow&apos;s.</source>
        <translation>柳以外の無地の短冊3枚。</translation>
    </message>
    <message>
        <source>These three animals.</source>
        <translation>このタネ札3枚。</translation>
    </message>
    <message>
        <source>The curtain, the moon and the sake cup. It counts instead of the next two.</source>
        <translation>幕、月、盃。下の2つの役とは重複しません。</translation>
    </message>
    <message>
        <source>The curtain and the sake cup.</source>
        <translation>幕と盃。</translation>
    </message>
    <message>
        <source>The moon and the sake cup.</source>
        <translation>月と盃。</translation>
    </message>
    <message>
        <source>All four cards of April.</source>
        <translation>4月の札4枚すべて。</translation>
    </message>
    <message>
        <source>All four cards of November.</source>
        <translation>11月の札4枚すべて。</translation>
    </message>
    <message>
        <source>All four cards of December.</source>
        <translation>12月の札4枚すべて。</translation>
    </message>
    <message>
        <source>Holding the rain man spoils it.</source>
        <translation>小野道風を持っていると流れます。</translation>
    </message>
    <message>
        <source>Play a card, then turn one from the stock. Each captures a field card of its own month, or else joins the field.</source>
        <translation>手札を1枚出し、山札を1枚めくります。どちらも同じ月の場札を取り、なければ場に残ります。</translation>
    </message>
    <message>
        <source>When all the cards are taken, you score your card points less %1, which is an equal share.</source>
        <translation>札を取り切ったら、札の点から基準点の%1点を引いたものが得点になります。</translation>
    </message>
    <message>
        <source>Every other player pays you for your yaku, and you pay for theirs. A card may serve several yaku.</source>
        <translation>自分の役代は他の全員から受け取り、他の人の役代は支払います。1枚の札を複数の役に使えます。</translation>
    </message>
    <message>
        <source>The highest score wins the round, and deals the next.</source>
        <translation>得点の最も高い人がその局の勝者で、次の親になります。</translation>
    </message>
    <message>
        <source>If anyone takes 20 card points or fewer, the round scores nothing and the dealer stays.</source>
        <translation>札の点が20点以下の人がいると、その局は無勝負となり、親は変わりません。</translation>
    </message>
    <message>
        <source>The match is one round.</source>
        <translation>試合は一局です。</translation>
    </message>
    <message>
        <source>Whoever has the most points after %1 rounds wins.</source>
        <translation>%1局を終えて得点の最も多い人が勝ちです。</translation>
    </message>
    <message>
        <source>That is a whole round: all the cards are taken, and everyone scores. The Yaku Guide beside the table shows every card and every yaku.</source>
        <translation>これで一局です。札を取り切り、全員が精算します。すべての札と役は、横の「役の一覧」で見られます。</translation>
    </message>
    <message>
        <source>You have %1, and an equal share is %2.</source>
        <translation>あなたは今%1点で、基準点は%2点です。</translation>
    </message>
    <message>
        <source>For your yaku, every other player will pay you %1. Nobody stops in this game, so play on.</source>
        <translation>役代として、他の全員から%1ずつ受け取れます。途中で上がることはないので、そのまま続けましょう。</translation>
    </message>
    <message>
        <source>Capture valuable cards and scoring sets, called yaku, and have the most points when the last round ends. Two to four can play.</source>
        <translation>点の高い札と役を集め、最後の局が終わったときに最も得点の多い人が勝ちです。2〜4人で遊べます。</translation>
    </message>
    <message>
        <source>Any six ribbons other than the willow&apos;s.</source>
        <translation>柳以外の短冊を6枚。</translation>
    </message>
</context>
<context>
    <name>Hanafuda</name>
    <message>
        <source>Hanafuda</source>
        <translation>花札</translation>
    </message>
    <message>
        <source>Twelve months of flowers, in one deck.</source>
        <translation>十二か月の花を、ひと組の札に。</translation>
    </message>
</context>
<context>
    <name>HanoiBoard</name>
    <message>
        <source>%1 · Goal</source>
        <translation>%1 · ゴール</translation>
    </message>
</context>
<context>
    <name>HanoiMap</name>
    <message>
        <source>All on 1</source>
        <translation>すべて棒1</translation>
    </message>
    <message>
        <source>All on 2</source>
        <translation>すべて棒2</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>たどった道</translation>
    </message>
    <message>
        <source>Shortest way</source>
        <translation>最短の道</translation>
    </message>
</context>
<context>
    <name>KoiKoiGuide</name>
    <message>
        <source>It counts instead of the lesser yaku of its kind.</source>
        <translation>同じ種類の下位の役とは重複しません。</translation>
    </message>
    <message>
        <source>It counts on top of the lesser yaku of its kind.</source>
        <translation>同じ種類の下位の役と重複します。</translation>
    </message>
    <message>
        <source>All five brights. Only your best yaku of brights counts.</source>
        <translation>光札5枚すべて。光の役は、いちばん高いものだけを数えます。</translation>
    </message>
    <message>
        <source>The four brights other than the rain man.</source>
        <translation>小野道風以外の光札4枚。</translation>
    </message>
    <message>
        <source>The rain man and any three other brights.</source>
        <translation>小野道風と、ほかの光札3枚。</translation>
    </message>
    <message>
        <source>Any three brights, without the rain man.</source>
        <translation>小野道風以外の光札3枚。</translation>
    </message>
    <message>
        <source>The curtain and the sake cup.</source>
        <translation>幕と盃。</translation>
    </message>
    <message>
        <source>The moon and the sake cup.</source>
        <translation>月と盃。</translation>
    </message>
    <message>
        <source>These three animals.</source>
        <translation>このタネ札3枚。</translation>
    </message>
    <message>
        <source>Any %1 animals. The bridge and the sake cup are among them.</source>
        <translation>タネ札%1枚。八橋と盃もタネ札です。</translation>
    </message>
    <message>
        <source>The three poem ribbons and the three blue ones.</source>
        <translation>赤短3枚と青短3枚。</translation>
    </message>
    <message>
        <source>The three red ribbons with writing.</source>
        <translation>文字のある赤い短冊3枚。</translation>
    </message>
    <message>
        <source>The three blue ribbons.</source>
        <translation>青い短冊3枚。</translation>
    </message>
    <message>
        <source>Any %1 ribbons.</source>
        <translation>短冊%1枚。</translation>
    </message>
    <message>
        <source>Any %1 plain cards.</source>
        <translation>カス札%1枚。</translation>
    </message>
    <message>
        <source>The sake cup counts here too.</source>
        <translation>盃も数に入ります。</translation>
    </message>
    <message>
        <source>The sake cup does not count.</source>
        <translation>盃は数に入りません。</translation>
    </message>
    <message>
        <source>Worth %1 once you have called koi-koi.</source>
        <translation>こいこいした後は%1になります。</translation>
    </message>
    <message>
        <source>Holding the rain man spoils it.</source>
        <translation>小野道風を持っていると流れます。</translation>
    </message>
    <message>
        <source>Each further card of the kind adds 1.</source>
        <translation>同じ種類の札が1枚増えるごとに1点加わります。</translation>
    </message>
    <message>
        <source>Play a card, then turn one from the stock. Each captures a field card of its own month, or else joins the field.</source>
        <translation>手札を1枚出し、山札を1枚めくります。どちらも同じ月の場札を取り、なければ場に残ります。</translation>
    </message>
    <message>
        <source>Whenever your yaku add up to more than before, stop and score them, or call koi-koi and play on. Only the player who stops scores, and deals the next round.</source>
        <translation>役の合計が前より増えるたびに、勝負して得点するか、こいこいして続けるかを選びます。得点するのは勝負した人だけで、その人が次の親になります。</translation>
    </message>
    <message>
        <source>You may call once a round. Your next yaku then stops it.</source>
        <translation>こいこいは一局に一度です。その次の役で局が終わります。</translation>
    </message>
    <message>
        <source>Each of your own calls adds %1.</source>
        <translation>自分のこいこい1回につき%1が加わります。</translation>
    </message>
    <message>
        <source>With %1 calls your yaku are doubled instead, with one more tripled, and so on.</source>
        <translation>こいこいが%1回になると、代わりに役の点が2倍、もう1回で3倍と増えていきます。</translation>
    </message>
    <message>
        <source>Yaku worth %1 or more are doubled.</source>
        <translation>役が%1以上なら倍になります。</translation>
    </message>
    <message>
        <source>Your score is doubled if your opponent has called koi-koi.</source>
        <translation>相手がこいこいしていれば、得点が倍になります。</translation>
    </message>
    <message>
        <source>If both hands run out, nobody scores and the deal passes.</source>
        <translation>両者の手札が尽きたら、どちらも得点せず親が交代します。</translation>
    </message>
    <message>
        <source>If both hands run out, the dealer wins %1 and deals again.</source>
        <translation>両者の手札が尽きたら、親が%1を得て親を続けます。</translation>
    </message>
    <message>
        <source>A hand dealt with four of a month, or four pairs, wins %1 at once.</source>
        <translation>配られた手札が手四（同じ月が4枚）かくっつき（同じ月の2枚が4組）なら、その場で%1を得ます。</translation>
    </message>
    <message>
        <source>Both start with %1, and the loser pays the winner. The match ends early if someone has none left.</source>
        <translation>持ち点%1で始め、敗者が勝者に支払います。どちらかの点がなくなると、試合はそこで終わります。</translation>
    </message>
    <message>
        <source>The match is one round.</source>
        <translation>試合は一局です。</translation>
    </message>
    <message>
        <source>Whoever has more points after %1 rounds wins.</source>
        <translation>%1局を終えて点の多いほうが勝ちです。</translation>
    </message>
    <message>
        <source>All four cards of the round&apos;s own month.</source>
        <translation>その局の月の札を4枚すべて。</translation>
    </message>
</context>
<context>
    <name>KoiKoiJourney</name>
    <message>
        <source>A year of Koi-Koi</source>
        <translation>こいこい十二か月の旅</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>手ほどき</translation>
    </message>
    <message>
        <source>One guided round, by the standard rules.</source>
        <translation>標準ルールで、案内つきの一局勝負です。</translation>
    </message>
    <message>
        <source>The sake cup makes no yaku with the curtain or the moon.</source>
        <translation>花見酒と月見酒はありません。</translation>
    </message>
    <message>
        <source>Big brights</source>
        <translation>光は高得点</translation>
    </message>
    <message>
        <source>Five Brights are worth 15, and Three Brights 6.</source>
        <translation>五光は15点、三光は6点です。</translation>
    </message>
    <message>
        <source>One call</source>
        <translation>こいこいは一度</translation>
    </message>
    <message>
        <source>Each player may call koi-koi once a round.</source>
        <translation>こいこいは一局に一度だけです。</translation>
    </message>
    <message>
        <source>The sake cup does not count as chaff.</source>
        <translation>盃はカスに数えません。</translation>
    </message>
    <message>
        <source>Rainy season</source>
        <translation>雨流れ</translation>
    </message>
    <message>
        <source>Whoever holds the rain man has no viewing yaku.</source>
        <translation>小野道風を持っていると、花見酒と月見酒は役になりません。</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>持ち点</translation>
    </message>
    <message>
        <source>Both start with 30, the loser pays, and your own calls raise the score.</source>
        <translation>持ち点30で始め、負けたほうが払います。こいこいをすると点が増えます。</translation>
    </message>
    <message>
        <source>Monthly cards</source>
        <translation>月札</translation>
    </message>
    <message>
        <source>All four cards of the round&apos;s own month are a yaku of 4 points.</source>
        <translation>その局の月の札を4枚そろえると4点の役になります。</translation>
    </message>
    <message>
        <source>When both hands run out, the dealer wins 6.</source>
        <translation>二人とも手札が尽きたら、親に6点が入ります。</translation>
    </message>
    <message>
        <source>A call of koi-koi does not double the other player&apos;s score.</source>
        <translation>こいこいをしても、相手の点は倍になりません。</translation>
    </message>
    <message>
        <source>Yaku worth 7 or more are not doubled.</source>
        <translation>7点以上でも倍になりません。</translation>
    </message>
    <message>
        <source>Six rounds, with lucky hands and one call a round.</source>
        <translation>手役あり、こいこいは一度だけの六局勝負です。</translation>
    </message>
    <message>
        <source>No viewing yaku</source>
        <translation>花見・月見なし</translation>
    </message>
    <message>
        <source>Cup is not chaff</source>
        <translation>盃はカスでない</translation>
    </message>
    <message>
        <source>Dealer&apos;s privilege</source>
        <translation>親権</translation>
    </message>
    <message>
        <source>Safer calls</source>
        <translation>こいこい返しなし</translation>
    </message>
    <message>
        <source>7 is not doubled</source>
        <translation>7点の倍なし</translation>
    </message>
    <message>
        <source>Lucky hands</source>
        <translation>手役</translation>
    </message>
</context>
<context>
    <name>KoiKoiOptions</name>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Usually 12 in Standard and 8 in Stakes.</source>
        <translation>通常、標準ルールは12局、持ち点ルールは8局です。</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>持ち点</translation>
    </message>
    <message>
        <source>On</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Viewing yaku</source>
        <translation>花見酒・月見酒</translation>
    </message>
    <message>
        <source>The sake cup with the curtain, or with the moon, is a yaku. Without them a round is seldom won in one turn.</source>
        <translation>盃と幕、または盃と月を役にします。なしにすると、一手で決まる局はまれになります。</translation>
    </message>
    <message>
        <source>Rain spoils viewing</source>
        <translation>雨流れ</translation>
    </message>
    <message>
        <source>Whoever holds the rain man has no viewing yaku.</source>
        <translation>小野道風を持っていると、花見酒と月見酒は役になりません。</translation>
    </message>
    <message>
        <source>The cup is also chaff</source>
        <translation>盃はカスも兼ねる</translation>
    </message>
    <message>
        <source>The sake cup counts towards Chaff as well as Animals.</source>
        <translation>盃をタネにもカスにも数えます。</translation>
    </message>
    <message>
        <source>Double from 7 points</source>
        <translation>7点以上は倍</translation>
    </message>
    <message>
        <source>Double after the opponent&apos;s call</source>
        <translation>こいこい返しは倍</translation>
    </message>
    <message>
        <source>One call a round</source>
        <translation>こいこいは一局に一度</translation>
    </message>
    <message>
        <source>Dealer&apos;s privilege</source>
        <translation>親権</translation>
    </message>
    <message>
        <source>What the dealer wins when both hands run out. With 0, the deal passes instead. Usually 0 in Standard and 1 in Stakes.</source>
        <translation>両者の手札が尽きたときに親が得る点です。0 なら親が交代します。通常、標準ルールは0点、持ち点ルールは1点です。</translation>
    </message>
    <message>
        <source>Lucky hands</source>
        <translation>手役</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ローカルルール</translation>
    </message>
    <message>
        <source>Friend here</source>
        <translation>隣の友だち</translation>
    </message>
    <message>
        <source>A friend at this screen. A curtain falls between turns.</source>
        <translation>この画面で友だちと遊びます。手番が替わるたびに手札を隠します。</translation>
    </message>
    <message>
        <source>Standard: the winner of a round adds its score, doubled from 7 points and after the opponent&apos;s call. Stakes: both start with 30 and the loser pays; yaku stack, and your own calls raise the score. Printed: Standard with lucky hands and one call a round, as most printed rules have it.</source>
        <translation>標準：勝ったほうに点が入り、7点以上やこいこい返しは倍になります。持ち点：30点で始めて負けたほうが払い、役は重複し、こいこいで点が増えます。説明書：多くの説明書どおり、標準に手役を加え、こいこいは一度だけです。</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>説明書</translation>
    </message>
    <message>
        <source>Yaku worth 7 or more score twice over. Usually off in Stakes.</source>
        <translation>役の合計が7点以上なら倍になります。「持ち点」では通常なしです。</translation>
    </message>
    <message>
        <source>Stopping after the other player has called koi-koi scores twice over. Usually off in Stakes.</source>
        <translation>相手のこいこいのあとに上がると倍になります。「持ち点」では通常なしです。</translation>
    </message>
    <message>
        <source>Each player may call koi-koi once. Their next yaku stops the round. Usually on in Printed.</source>
        <translation>こいこいは一人一度だけで、次の役で上がりになります。「説明書」では通常ありです。</translation>
    </message>
    <message>
        <source>Four of a month, or four pairs, in the dealt hand wins 6 at once. If both players have one, the cards are dealt again. Usually on in Printed.</source>
        <translation>配られた手札が手四かくっつきなら、その場で6点です。二人ともなら配り直します。「説明書」では通常ありです。</translation>
    </message>
    <message>
        <source>Monthly cards</source>
        <translation>月札</translation>
    </message>
    <message>
        <source>All four cards of the round&apos;s own month are a yaku of 4 points.</source>
        <translation>その局の月の札を4枚そろえると4点の役になります。</translation>
    </message>
    <message>
        <source>Big brights</source>
        <translation>光は高得点</translation>
    </message>
    <message>
        <source>Five Brights are worth 15, and Three Brights 6.</source>
        <translation>五光は15点、三光は6点です。</translation>
    </message>
</context>
<context>
    <name>LibraryFacts</name>
    <message>
        <source>From a newer Modori</source>
        <translation>新しいバージョンの Modori のもの</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1（補助あり）</translation>
    </message>
    <message>
        <source>Generations: %L1</source>
        <translation>%L1世代</translation>
    </message>
</context>
<context>
    <name>LifeActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Next Generation</source>
        <translation>次の世代</translation>
    </message>
    <message>
        <source>&amp;Go to Generation…</source>
        <translation>指定の世代へ…</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>描く</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Let &amp;Go</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>左に回転</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>右に回転</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Ran&amp;dom Fill</source>
        <translation>ランダムに埋める</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Fo&amp;llow the Pattern</source>
        <translation>パターンを追う</translation>
    </message>
    <message>
        <source>Neigh&amp;bour Counts</source>
        <translation>隣接セルの数</translation>
    </message>
    <message>
        <source>Open from &amp;Clipboard</source>
        <translation>クリップボードから開く</translation>
    </message>
    <message>
        <source>Save &amp;Pattern As…</source>
        <translation>パターンを保存…</translation>
    </message>
    <message>
        <source>Abo&amp;ut This Pattern</source>
        <translation>このパターンについて</translation>
    </message>
    <message>
        <source>Step Si&amp;ze…</source>
        <translation>ステップ幅(&amp;Z)…</translation>
    </message>
    <message>
        <source>To the Last E&amp;dit</source>
        <translation>最後の編集へ(&amp;D)</translation>
    </message>
    <message>
        <source>Ad&amp;vance Only This</source>
        <translation>これだけ1世代進める(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Shrink the Selection</source>
        <translation>選択範囲を詰める(&amp;S)</translation>
    </message>
    <message>
        <source>Clear &amp;Outside</source>
        <translation>外側を消去(&amp;O)</translation>
    </message>
    <message>
        <source>Paste as Or, &amp;Xor or Copy</source>
        <translation>貼り付け方: OR・XOR・上書き(&amp;X)</translation>
    </message>
    <message>
        <source>Fill &amp;With…</source>
        <translation>条件を決めて埋める(&amp;W)…</translation>
    </message>
    <message>
        <source>T&amp;rail</source>
        <translation>軌跡(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep as a Stamp</source>
        <translation>スタンプにする(&amp;K)</translation>
    </message>
    <message>
        <source>Identif&amp;y</source>
        <translation>判定(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>LifeCaptions</name>
    <message>
        <source>edges wrap</source>
        <translation>端がつながる</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>クラインの壺</translation>
    </message>
    <message>
        <source>cross-surface</source>
        <translation>射影平面</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>walled</source>
        <translation>壁あり</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>%1 cells a pixel</source>
        <translation>1ピクセルに%1セル</translation>
    </message>
</context>
<context>
    <name>LifeFinding</name>
    <message>
        <source>Not settled by generation %1</source>
        <translation>第%1世代までには安定しません</translation>
    </message>
    <message>
        <source>Nothing lives here</source>
        <translation>生きたセルがありません</translation>
    </message>
    <message>
        <source>Dies at generation %1</source>
        <translation>第%1世代で死滅します</translation>
    </message>
    <message>
        <source>Keeps growing</source>
        <translation>増え続けます</translation>
    </message>
    <message>
        <source>Gains %1 cells every %2 generations, as far as it was run.</source>
        <translation>調べた範囲では、%2世代ごとに%1セル増えます。</translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>第%1世代で安定します</translation>
    </message>
    <message>
        <source>Population %1</source>
        <translation>セル数 %1</translation>
    </message>
    <message>
        <source>There is no census: it is too large, or was stopped.</source>
        <translation>大きすぎるか中止されたため、内訳はありません。</translation>
    </message>
    <message>
        <source>Objects that never meet again</source>
        <translation>もう互いにぶつからない物体</translation>
    </message>
    <message>
        <source>Spaceship, period %1</source>
        <translation>宇宙船、周期%1</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>固定物体</translation>
    </message>
    <message>
        <source>Oscillator, period %1</source>
        <translation>振動子、周期%1</translation>
    </message>
    <message>
        <source>(%1,%2)c/%3 oblique</source>
        <translation>(%1,%2)c/%3 斜行</translation>
    </message>
    <message>
        <source>%1, by x %2, y %3</source>
        <translation>%1、移動は x %2、y %3</translation>
    </message>
    <message>
        <source>Other piece</source>
        <translation>その他の断片</translation>
    </message>
    <message>
        <source>%1 × %2, escaping</source>
        <translation>%1 × %2（飛び去る）</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Settled, but for what flies away</source>
        <translation>飛び去るもののほかは安定</translation>
    </message>
    <message>
        <source>Repeats every %1, moving</source>
        <translation>%1世代ごとに繰り返しながら移動</translation>
    </message>
    <message>
        <source>No longer changes</source>
        <translation>もう変化しません</translation>
    </message>
    <message>
        <source>Repeats every %1</source>
        <translation>%1世代ごとに繰り返し</translation>
    </message>
</context>
<context>
    <name>LifeLegend</name>
    <message>
        <source>will be born</source>
        <translation>誕生</translation>
    </message>
    <message>
        <source>will live on</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>will die</source>
        <translation>死滅</translation>
    </message>
    <message>
        <source>zoom in for counts</source>
        <translation>拡大すると数を表示</translation>
    </message>
</context>
<context>
    <name>LifePainter</name>
    <message>
        <source>Zoom in to see the neighbours.</source>
        <translation>拡大すると隣接セルの数が見えます。</translation>
    </message>
    <message>
        <source>Each cell shows its state.</source>
        <translation>各セルに状態の番号を表示しています。</translation>
    </message>
    <message>
        <source>Zoom in to see the states&apos; numbers.</source>
        <translation>拡大すると状態の番号が見えます。</translation>
    </message>
</context>
<context>
    <name>MatchReport</name>
    <message>
        <source>This round</source>
        <translation>この局</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>通算</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>あなたの優勝です</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1の優勝です</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>対局は引き分け</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>同点で引き分けです</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>From the stock: %1.</source>
        <translation>山札から：%1。</translation>
    </message>
    <message>
        <source>%1: captured %2.</source>
        <translation>%1: %2を取りました。</translation>
    </message>
    <message>
        <source>%1: stole %2.</source>
        <translation>%1：%2を奪いました。</translation>
    </message>
</context>
<context>
    <name>Payments</name>
    <message>
        <source>%1: %2, %3 kan</source>
        <translation>%1: %2、%3貫</translation>
    </message>
    <message>
        <source>half of %1</source>
        <translation>%1の半額</translation>
    </message>
    <message>
        <source>Diving</source>
        <translation>飛込</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>抜け</translation>
    </message>
    <message>
        <source>Both shares fall on the lone caller of sage: %1.</source>
        <translation>1人だけ下げた%1が2人分を払います。</translation>
    </message>
    <message>
        <source>Stopped by shōbu.</source>
        <translation>勝負で終わりました。</translation>
    </message>
    <message>
        <source>The sage was cancelled.</source>
        <translation>下げを取り消しました。</translation>
    </message>
    <message>
        <source>The cards ran out after sage.</source>
        <translation>下げたまま札が尽きました。</translation>
    </message>
    <message>
        <source>Everyone has 88, so only the dealer is paid.</source>
        <translation>全員が88点なので、親だけが受け取ります。</translation>
    </message>
    <message>
        <source>With %1 card points taken, nothing else is paid.</source>
        <translation>札の点が%1点なので、ほかの支払いはありません。</translation>
    </message>
    <message>
        <source>With %1 chaff and willows taken, nothing else is paid.</source>
        <translation>カスと柳が%1枚なので、ほかの支払いはありません。</translation>
    </message>
    <message>
        <source>The most card points win.</source>
        <translation>札の点が最も多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Card points, less 88</source>
        <translation>札の点 − 88</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>この局はあなたの勝ち</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>この局は%1の勝ち</translation>
    </message>
</context>
<context>
    <name>RobotsKeys</name>
    <message>
        <source>Leave for the home screen</source>
        <translation>ホーム画面へ戻る</translation>
    </message>
    <message>
        <source>Step up-left</source>
        <translation>左上へ進む</translation>
    </message>
    <message>
        <source>Step up</source>
        <translation>上へ進む</translation>
    </message>
    <message>
        <source>Step up-right</source>
        <translation>右上へ進む</translation>
    </message>
    <message>
        <source>Step left</source>
        <translation>左へ進む</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>右へ進む</translation>
    </message>
    <message>
        <source>Step down-left</source>
        <translation>左下へ進む</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>下へ進む</translation>
    </message>
    <message>
        <source>Step down-right</source>
        <translation>右下へ進む</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待つ</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>テレポート</translation>
    </message>
    <message>
        <source>Safe Teleport</source>
        <translation>安全テレポート</translation>
    </message>
</context>
<context>
    <name>RobotsParts</name>
    <message>
        <source>%1 left</source>
        <translation>左に%1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>右に%1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>上に%1</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>下に%1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>%1列、%2行</translation>
    </message>
    <message>
        <source>Fast robot</source>
        <translation>高速ロボット</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>スクラップ</translation>
    </message>
    <message>
        <source>Nearest robots: %1</source>
        <translation>近くのロボット：%1</translation>
    </message>
</context>
<context>
    <name>RoundBanners</name>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>You win %1</source>
        <translation>あなたの勝ち、%1</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1の勝ち、%2</translation>
    </message>
    <message>
        <source>No further call was possible, so the round stopped.</source>
        <translation>これ以上こいこいできないため、勝負になりました。</translation>
    </message>
    <message>
        <source>Both hands ran out before anyone stopped.</source>
        <translation>どちらも勝負しないまま、手札が尽きました。</translation>
    </message>
    <message>
        <source>Four of a month, or four pairs, was dealt.</source>
        <translation>手四、またはくっつきが配られました。</translation>
    </message>
    <message>
        <source>Ikasama! The cheat is caught.</source>
        <translation>イカサマ！ 見破りました。</translation>
    </message>
    <message>
        <source>%1 already has a yaku, and may stop on improving it.</source>
        <translation>%1にはすでに役があり、伸びれば勝負してくるかもしれません。</translation>
    </message>
    <message>
        <source>%1 is not close to any yaku.</source>
        <translation>%1は、まだどの役にも遠いようです。</translation>
    </message>
    <message>
        <source>Koi-koi or stop?</source>
        <translation>こいこいしますか？</translation>
    </message>
    <message>
        <source>%1 cheated in this round.</source>
        <translation>この局で%1はイカサマをしていました。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Wrongly accused: %1</source>
        <translation>濡れ衣：%1</translation>
    </message>
    <message>
        <source>Chaff, with the cup</source>
        <translation>カス（盃を含む）</translation>
    </message>
    <message>
        <source>You called koi-koi</source>
        <translation>あなたのこいこい</translation>
    </message>
    <message>
        <source>%1 called koi-koi</source>
        <translation>%1のこいこい</translation>
    </message>
    <message>
        <source>Nobody wins the round</source>
        <translation>この局は勝負なし</translation>
    </message>
    <message>
        <source>Stopping draws the match, %1.</source>
        <translation>ここで上がると、%1で引き分けです。</translation>
    </message>
    <message>
        <source>Stopping loses the match, %1.</source>
        <translation>ここで上がると、%1で対局に負けます。</translation>
    </message>
    <message>
        <source>Stopping wins the match, %1.</source>
        <translation>ここで上がれば、%1で対局に勝ちます。</translation>
    </message>
    <message>
        <source>Stopping scores</source>
        <translation>上がれば</translation>
    </message>
    <message>
        <source>After koi-koi you score nothing unless your yaku grow.</source>
        <translation>こいこいのあとは、役が伸びないと点になりません。</translation>
    </message>
    <message>
        <source>Wrongly accused</source>
        <translation>濡れ衣</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>支払い</translation>
    </message>
    <message>
        <source>For catching %1</source>
        <translation>%1を見破った分</translation>
    </message>
    <message>
        <source>%1 is close to %2: %3.</source>
        <translation>%1は%2が目前です（%3）。</translation>
    </message>
    <message>
        <source>Was that last turn a trick? If you call it rightly, the round is yours for %1 points. If you are wrong, the score stands and %2 gets %3 more.</source>
        <translation>いまの手はイカサマでしょうか。見破れば、この局は%1点であなたのものです。外れると点はそのままで、%2にさらに%3点入ります。</translation>
    </message>
</context>
<context>
    <name>Settlement</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nobody scores</source>
        <translation>どちらも得点なし</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>この局はあなたの勝ち</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>この局は%1の勝ち</translation>
    </message>
    <message>
        <source>Card points</source>
        <translation>札の点</translation>
    </message>
    <message>
        <source>Less an equal share</source>
        <translation>基準点</translation>
    </message>
    <message>
        <source>Own yaku × %1</source>
        <translation>自分の役代 × %1</translation>
    </message>
    <message>
        <source>Own yaku</source>
        <translation>自分の役代</translation>
    </message>
    <message>
        <source>Paid for others&apos; yaku</source>
        <translation>他の人への役代</translation>
    </message>
    <message>
        <source>Fuke: someone took %1 card points or fewer.</source>
        <translation>フケ：札の点が%1点以下の人がいます。</translation>
    </message>
    <message>
        <source>Nobody made a yaku.</source>
        <translation>役はできませんでした。</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>With another dealer, this deal shows %1: rewind to the round before.</source>
        <translation>親が違えば、この配札で「%1」を見られます。前の局まで戻りましょう。</translation>
    </message>
    <message>
        <source>To see %1, rewind this round and follow the guide. The next deal depends on it.</source>
        <translation>「%1」を見るには、この局を戻して案内どおりに進めましょう。次の配札もそれで決まります。</translation>
    </message>
    <message>
        <source>To see %1, rewind this round and follow the guide.</source>
        <translation>「%1」を見るには、この局を戻して案内どおりに進めましょう。</translation>
    </message>
    <message>
        <source>That was the last guided round.</source>
        <translation>案内つきの局はこれで終わりです。</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>次は「%1」です。</translation>
    </message>
</context>
<context>
    <name>TableCeremonies</name>
    <message>
        <source>the last round</source>
        <translation>最終局</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>全%2局の第%1局</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>TableOptions</name>
    <message>
        <source>A person</source>
        <translation>人間</translation>
    </message>
    <message>
        <source>If there are several, a curtain falls between their turns.</source>
        <translation>複数の人がいるときは、手番ごとに手札を伏せます。</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>席 %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>On</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Player %1&apos;s name</source>
        <translation>プレイヤー%1の名前</translation>
    </message>
    <message>
        <source>Friend afar</source>
        <translation>遠くの友だち</translation>
    </message>
    <message>
        <source>A friend over the network, at a table for two. You host, and are given an address and a code to pass on.</source>
        <translation>ネットワークで友だちと二人で遊びます。あなたがホストになり、表示されるアドレスとコードを相手に伝えます。</translation>
    </message>
</context>
<context>
    <name>TablePreferences</name>
    <message>
        <source>Tidy &amp;Rows</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>&amp;Scattered</source>
        <translation>ばらばら</translation>
    </message>
    <message>
        <source>&amp;Tilted</source>
        <translation>斜めから</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>札の並べ方</translation>
    </message>
    <message>
        <source>Month and Kind &amp;Badges</source>
        <translation>月と種類を表示</translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation>札の絵柄</translation>
    </message>
    <message>
        <source>&amp;Modori&apos;s Own</source>
        <translation>Modori の絵柄</translation>
    </message>
    <message>
        <source>From a &amp;Folder…</source>
        <translation>フォルダーから…</translation>
    </message>
    <message>
        <source>Choose a Folder with the Pictures A1 to L4</source>
        <translation>A1 から L4 の画像があるフォルダーを選択</translation>
    </message>
    <message>
        <source>%1 The deck has not been changed.</source>
        <translation>%1 札の絵柄は変更していません。</translation>
    </message>
</context>
<context>
    <name>TablePrizes</name>
    <message>
        <source>Moss mat</source>
        <translation>苔の敷物</translation>
    </message>
    <message>
        <source>Indigo mat</source>
        <translation>藍の敷物</translation>
    </message>
    <message>
        <source>Wine mat</source>
        <translation>臙脂の敷物</translation>
    </message>
    <message>
        <source>Slate mat</source>
        <translation>鈍色の敷物</translation>
    </message>
    <message>
        <source>Cedar mat</source>
        <translation>杉色の敷物</translation>
    </message>
    <message>
        <source>Red back</source>
        <translation>赤裏</translation>
    </message>
    <message>
        <source>Wave back</source>
        <translation>青海波</translation>
    </message>
    <message>
        <source>Hemp back</source>
        <translation>麻の葉</translation>
    </message>
    <message>
        <source>Maple back</source>
        <translation>竜田川</translation>
    </message>
    <message>
        <source>Gold back</source>
        <translation>金の鶴丸</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Progress to each yaku</source>
        <translation>各役の進み具合</translation>
    </message>
    <message>
        <source>Yaku Guide</source>
        <translation>役の一覧</translation>
    </message>
    <message>
        <source>Yaku</source>
        <translation>役</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>得点表</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1点</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>残り札</translation>
    </message>
</context>
<context>
    <name>TimelineGraph</name>
    <message>
        <source>%1 (lowest %2, highest %3)</source>
        <translation>%1（最低 %2、最高 %3）</translation>
    </message>
    <message>
        <source>%1 (highest %2)</source>
        <translation>%1（最高 %2）</translation>
    </message>
    <message>
        <source>%1 (peak at least %2)</source>
        <translation>%1（最高は %2 以上）</translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message>
        <source>That is a whole round: only the player who stops scores. The Yaku Guide beside the table shows every card and every yaku.</source>
        <translation>これで一局です。得点するのは勝負した人だけです。すべての札と役は、横の「役の一覧」で見られます。</translation>
    </message>
    <message>
        <source>Your opponent is a cheat. If you think that the last turn was a trick, say so now.</source>
        <translation>相手はイカサマ師です。いまの手が怪しいと思ったら、ここで指摘しましょう。</translation>
    </message>
    <message>
        <source>You have made a yaku! Stop, and its points are yours. Or call koi-koi, “come on”, to try for more, and risk that your opponent scores first.</source>
        <translation>役ができました！ 勝負すれば、その点が入ります。こいこいすればさらに上を狙えますが、相手に先を越されるかもしれません。</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>This move finishes the tower.</source>
        <translation>この手で塔が完成します。</translation>
    </message>
    <message>
        <source>A move names two pegs, as in 1&gt;3.</source>
        <translation>手は 1&gt;3 のように、2本の棒で指定します。</translation>
    </message>
    <message>
        <source>Disc %1 to peg %2</source>
        <translation>円盤%1を棒%2へ</translation>
    </message>
    <message>
        <source>The option towers must list 3 pegs with 1 to %1 discs, or 4 with 1 to %2: each of 0, 1, 2... once, and larger ones first.</source>
        <translation>オプション towers には、円盤1〜%1枚の棒3本か、1〜%2枚の棒4本を指定します。0, 1, 2... を1回ずつ、大きい順に並べてください。</translation>
    </message>
    <message>
        <source>The tower is complete</source>
        <translation>塔が完成</translation>
    </message>
    <message>
        <source>Disc %1 is home</source>
        <translation>円盤%1がゴールに到着</translation>
    </message>
    <message>
        <source>Discs: %1, pegs: %2</source>
        <translation>円盤%1枚、棒%2本</translation>
    </message>
    <message>
        <source>A win is a game in the fewest moves.</source>
        <translation>最少手数で終えたゲームを勝ちとします。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>%1, given start</source>
        <translation>%1、指定の配置</translation>
    </message>
    <message>
        <source>%1, scrambled</source>
        <translation>%1、ばらばら</translation>
    </message>
    <message>
        <source>Extra moves</source>
        <translation>余分な手数</translation>
    </message>
    <message>
        <source>%1 discs on %2 pegs cannot be played.</source>
        <translation>円盤%1枚・棒%2本では遊べません。</translation>
    </message>
    <message>
        <source>The pegs are 1 to %1.</source>
        <translation>棒は1から%1までです。</translation>
    </message>
    <message>
        <source>Peg %1 has no disc to move.</source>
        <translation>棒%1には動かせる円盤がありません。</translation>
    </message>
    <message>
        <source>The disc is on that peg already.</source>
        <translation>その円盤はすでにその棒にあります。</translation>
    </message>
    <message>
        <source>A disc cannot rest on a smaller one.</source>
        <translation>小さい円盤の上には置けません。</translation>
    </message>
    <message>
        <source>it makes %1</source>
        <translation>%1ができます</translation>
    </message>
    <message>
        <source>it brings %1 nearer</source>
        <translation>%1に近づきます</translation>
    </message>
    <message>
        <source>Stopping pays %1, and calling can be expected to bring %2.</source>
        <translation>勝負すれば%1、こいこいの期待値は%2です。</translation>
    </message>
    <message>
        <source>Call koi-koi. %1</source>
        <translation>こいこいしましょう。%1</translation>
    </message>
    <message>
        <source>Call koi-koi, because the match needs more. %1</source>
        <translation>試合に勝つには足りないので、こいこいしましょう。%1</translation>
    </message>
    <message>
        <source>Stop. %1</source>
        <translation>勝負しましょう。%1</translation>
    </message>
    <message>
        <source>Stop, because that is safer for the match. %1</source>
        <translation>試合全体を考えると、ここは手堅く勝負しましょう。%1</translation>
    </message>
    <message>
        <source>The cards cannot tell you whether it was a trick. The face may.</source>
        <translation>イカサマかどうかは、札からは分かりません。顔には出るかもしれません。</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>この局は終わりました。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>crane</source>
        <translation>鶴</translation>
    </message>
    <message>
        <source>warbler</source>
        <translation>鶯</translation>
    </message>
    <message>
        <source>curtain</source>
        <translation>幕</translation>
    </message>
    <message>
        <source>cuckoo</source>
        <translation>時鳥</translation>
    </message>
    <message>
        <source>plank bridge</source>
        <translation>八橋</translation>
    </message>
    <message>
        <source>butterflies</source>
        <translation>蝶</translation>
    </message>
    <message>
        <source>boar</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>geese</source>
        <translation>雁</translation>
    </message>
    <message>
        <source>sake cup</source>
        <translation>盃</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>鹿</translation>
    </message>
    <message>
        <source>rain man</source>
        <translation>小野道風</translation>
    </message>
    <message>
        <source>swallow</source>
        <translation>燕</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>鬼札</translation>
    </message>
    <message>
        <source>phoenix</source>
        <translation>鳳凰</translation>
    </message>
    <message>
        <source>poem ribbon</source>
        <translation>赤短</translation>
    </message>
    <message>
        <source>blue ribbon</source>
        <translation>青短</translation>
    </message>
    <message>
        <source>plain ribbon</source>
        <translation>短冊</translation>
    </message>
    <message>
        <source>chaff</source>
        <translation>カス</translation>
    </message>
    <message>
        <source>January</source>
        <translation>一月</translation>
    </message>
    <message>
        <source>February</source>
        <translation>二月</translation>
    </message>
    <message>
        <source>March</source>
        <translation>三月</translation>
    </message>
    <message>
        <source>April</source>
        <translation>四月</translation>
    </message>
    <message>
        <source>May</source>
        <translation>五月</translation>
    </message>
    <message>
        <source>June</source>
        <translation>六月</translation>
    </message>
    <message>
        <source>July</source>
        <translation>七月</translation>
    </message>
    <message>
        <source>August</source>
        <translation>八月</translation>
    </message>
    <message>
        <source>September</source>
        <translation>九月</translation>
    </message>
    <message>
        <source>October</source>
        <translation>十月</translation>
    </message>
    <message>
        <source>November</source>
        <translation>十一月</translation>
    </message>
    <message>
        <source>December</source>
        <translation>十二月</translation>
    </message>
    <message>
        <source>pine</source>
        <translation>松</translation>
    </message>
    <message>
        <source>plum</source>
        <translation>梅</translation>
    </message>
    <message>
        <source>cherry</source>
        <translation>桜</translation>
    </message>
    <message>
        <source>wisteria</source>
        <translation>藤</translation>
    </message>
    <message>
        <source>iris</source>
        <translation>菖蒲</translation>
    </message>
    <message>
        <source>peony</source>
        <translation>牡丹</translation>
    </message>
    <message>
        <source>bush clover</source>
        <translation>萩</translation>
    </message>
    <message>
        <source>pampas grass</source>
        <translation>芒</translation>
    </message>
    <message>
        <source>chrysanthemum</source>
        <translation>菊</translation>
    </message>
    <message>
        <source>maple</source>
        <translation>紅葉</translation>
    </message>
    <message>
        <source>willow</source>
        <translation>柳</translation>
    </message>
    <message>
        <source>paulownia</source>
        <translation>桐</translation>
    </message>
    <message>
        <source>bright</source>
        <translation>光</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>タネ</translation>
    </message>
    <message>
        <source>ribbon</source>
        <translation>短冊</translation>
    </message>
    <message>
        <source>%1 blinks.</source>
        <translation>%1がまばたきをしました。</translation>
    </message>
    <message>
        <source>%1 nods.</source>
        <translation>%1がうなずきました。</translation>
    </message>
    <message>
        <source>Kitsune</source>
        <translation>きつね</translation>
    </message>
    <message>
        <source>Kitsune&apos;s ear twitches.</source>
        <translation>きつねの耳がぴくりと動きました。</translation>
    </message>
    <message>
        <source>Do sit. The cards are always kind to me.</source>
        <translation>どうぞお掛けに。札はいつも私に優しいの。</translation>
    </message>
    <message>
        <source>Koi-koi. I feel lucky tonight.</source>
        <translation>こいこい。今夜はついている気がするわ。</translation>
    </message>
    <message>
        <source>How curious. Just the card I wanted.</source>
        <translation>あら不思議。ちょうど欲しかった札。</translation>
    </message>
    <message>
        <source>Enjoy it. Foxes are patient.</source>
        <translation>いまのうちよ。狐は気が長いの。</translation>
    </message>
    <message>
        <source>Oh! Was my tail showing?</source>
        <translation>まあ！ 尻尾が見えていた？</translation>
    </message>
    <message>
        <source>Me? You wound me. Three points, please.</source>
        <translation>私が？ ひどいわ。3点いただきます。</translation>
    </message>
    <message>
        <source>Tanuki</source>
        <translation>たぬき</translation>
    </message>
    <message>
        <source>The raccoon dog swaps a card in his hand for one from the stock.</source>
        <translation>手札の1枚を、山札の1枚とすり替えます。</translation>
    </message>
    <message>
        <source>The leaf on Tanuki&apos;s head slips.</source>
        <translation>たぬきの頭の葉っぱがずれました。</translation>
    </message>
    <message>
        <source>A friendly game! I hardly know the rules.</source>
        <translation>お手柔らかに！ ルールもよく知らんのです。</translation>
    </message>
    <message>
        <source>Koi-koi! One more cup!</source>
        <translation>こいこい！ もう一杯！</translation>
    </message>
    <message>
        <source>Ho ho! Now how did that get there?</source>
        <translation>ほっほ！ はて、どこから来たのやら。</translation>
    </message>
    <message>
        <source>Ah well. There is still sake.</source>
        <translation>まあよい。酒はまだある。</translation>
    </message>
    <message>
        <source>It was only a leaf, honestly!</source>
        <translation>ただの葉っぱですって、本当に！</translation>
    </message>
    <message>
        <source>Ho! That is three for my hurt feelings.</source>
        <translation>ほう！ 傷ついた分、3点もらいますぞ。</translation>
    </message>
    <message>
        <source>Tengu</source>
        <translation>天狗</translation>
    </message>
    <message>
        <source>The mountain goblin looks at your hand once, and plays around it.</source>
        <translation>あなたの手札を一度のぞき、それを避けて打ちます。</translation>
    </message>
    <message>
        <source>Tengu&apos;s fan stirs.</source>
        <translation>天狗の羽団扇が揺れました。</translation>
    </message>
    <message>
        <source>From my mountain I see everything.</source>
        <translation>わが山からは、すべてお見通しじゃ。</translation>
    </message>
    <message>
        <source>Koi-koi. You hold nothing that I fear.</source>
        <translation>こいこい。おぬしの手など恐るるに足らん。</translation>
    </message>
    <message>
        <source>As I foresaw.</source>
        <translation>読みどおりじゃ。</translation>
    </message>
    <message>
        <source>The wind was against me.</source>
        <translation>風向きが悪かったのう。</translation>
    </message>
    <message>
        <source>Bah! A long nose gets everywhere.</source>
        <translation>ふん！ 鼻が長いと、つい突っ込んでしまう。</translation>
    </message>
    <message>
        <source>Insolence! That costs you three.</source>
        <translation>無礼者！ 3点もらうぞ。</translation>
    </message>
    <message>
        <source>A deal never has a whole month on the field.</source>
        <translation>同じ月の4枚が場に配られることはありません。</translation>
    </message>
    <message>
        <source>The moves are play A1, take A3, koikoi, stop and next; against a cheat, also ikasama and accept.</source>
        <translation>手は play A1、take A3、koikoi、stop、next です。イカサマ師が相手なら ikasama と accept もあります。</translation>
    </message>
    <message>
        <source>Trick! %1</source>
        <translation>イカサマ！ %1</translation>
    </message>
    <message>
        <source>Lay down %1</source>
        <translation>%1を捨てる</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translation>%1に合わせる</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1を取る</translation>
    </message>
    <message>
        <source>Koi-koi!</source>
        <translation>こいこい！</translation>
    </message>
    <message>
        <source>Stop and score</source>
        <translation>勝負</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次の局</translation>
    </message>
    <message>
        <source>Ikasama! Wrong</source>
        <translation>イカサマ！ 外れ</translation>
    </message>
    <message>
        <source>Ikasama! Caught</source>
        <translation>イカサマ！ 的中</translation>
    </message>
    <message>
        <source>Accept the score</source>
        <translation>得点を認める</translation>
    </message>
    <message>
        <source>the %1 ribbon</source>
        <translation>%1の短冊</translation>
    </message>
    <message>
        <source>the %1 chaff</source>
        <translation>%1のカス</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>made, 1 point</source>
        <translation>成立、1点</translation>
    </message>
    <message>
        <source>made, %1 points</source>
        <translation>成立、%1点</translation>
    </message>
    <message>
        <source>part of a better yaku</source>
        <translation>上位の役に含まれる</translation>
    </message>
    <message>
        <source>no longer possible</source>
        <translation>もう作れません</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 of %2, needs %3</source>
        <translation>%1/%2、あと%3</translation>
    </message>
    <message>
        <source>%1 of %2, needs %3 or %4</source>
        <translation>%1/%2、あと%3か%4</translation>
    </message>
    <message>
        <source>%1 of %2, needs %3 and %4</source>
        <translation>%1/%2、あと%3と%4</translation>
    </message>
    <message>
        <source>This player does not know that trick.</source>
        <translation>このプレイヤーはそのイカサマを使えません。</translation>
    </message>
    <message>
        <source>A trick is made at most once a round, as a card is played.</source>
        <translation>イカサマは一局に一度まで、札を出すときに行います。</translation>
    </message>
    <message>
        <source>The cards of the trick are not where it needs them.</source>
        <translation>イカサマに使う札が、あるべき場所にありません。</translation>
    </message>
    <message>
        <source>Play a card from your hand.</source>
        <translation>手札を1枚出してください。</translation>
    </message>
    <message>
        <source>Ikasama is called against a cheat, once, on the turn after theirs.</source>
        <translation>イカサマの指摘は、イカサマ師の番の直後に一度だけできます。</translation>
    </message>
    <message>
        <source>%1 (%2) is not in your hand.</source>
        <translation>%1（%2）は手札にありません。</translation>
    </message>
    <message>
        <source>Take one of the two matching cards: %1 or %2.</source>
        <translation>合う2枚のうち1枚を取ってください：%1 か %2。</translation>
    </message>
    <message>
        <source>Call koi-koi to play on, or stop to score.</source>
        <translation>こいこいで続けるか、勝負して得点してください。</translation>
    </message>
    <message>
        <source>Accept the end of the round, or call ikasama.</source>
        <translation>局の終了を認めるか、イカサマを指摘してください。</translation>
    </message>
    <message>
        <source>This round is over. Go on to the next.</source>
        <translation>この局は終わりました。次の局へ進んでください。</translation>
    </message>
    <message>
        <source>Koi-koi calls</source>
        <translation>こいこいの回数</translation>
    </message>
    <message>
        <source>%1 points or more</source>
        <translation>%1点以上</translation>
    </message>
    <message>
        <source>Dealer&apos;s privilege</source>
        <translation>親権</translation>
    </message>
    <message>
        <source>Lucky hand</source>
        <translation>手役</translation>
    </message>
    <message>
        <source>Caught cheating</source>
        <translation>イカサマ発覚</translation>
    </message>
    <message>
        <source>The option players must be two of %1, as in human,adept, not %2.</source>
        <translation>オプション players には、human,adept のように %1 から2つを指定します。%2 は使えません。</translation>
    </message>
    <message>
        <source>A remote player needs a human in the other seat.</source>
        <translation>ネットワークの相手と対戦できるのは人間だけです。</translation>
    </message>
    <message>
        <source>The option decks must be a list of at most %1 decks, one for each round.</source>
        <translation>オプション decks は、1局に1組ずつ、%1組までのリストにしてください。</translation>
    </message>
    <message>
        <source>Deck %1 of the option decks must be a string with each of the 48 ids, A1 to L4, once.</source>
        <translation>オプション decks の%1組目は、A1 から L4 の48個の ID を1回ずつ含む文字列にしてください。</translation>
    </message>
    <message>
        <source>The option guest is only for a match that was joined over the network.</source>
        <translation>オプション guest は、ネットワークで参加した試合専用です。</translation>
    </message>
    <message>
        <source>%1 pulls %2 from place %3 in the stock.</source>
        <translation>%1が山札の%3枚目から%2を引き抜きます。</translation>
    </message>
    <message>
        <source>%1 swaps %2 for %3 from the stock.</source>
        <translation>%1が%2を山札の%3とすり替えます。</translation>
    </message>
    <message>
        <source>%1 looks at the other hand.</source>
        <translation>%1が相手の手札をのぞきます。</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Adept</source>
        <translation>上級者</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>名人</translation>
    </message>
    <message>
        <source>Against %1, %2, rounds: %3</source>
        <translation>対 %1、%2、%3局</translation>
    </message>
    <message>
        <source>stakes</source>
        <translation>持ち点</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>%1, house rules</source>
        <translation>%1、ローカルルール</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>A win is a match that ends with more points.</source>
        <translation>相手より多い点で終えた試合を勝ちとします。</translation>
    </message>
    <message>
        <source>Five Brights</source>
        <translation>五光</translation>
    </message>
    <message>
        <source>Four Brights</source>
        <translation>四光</translation>
    </message>
    <message>
        <source>Rainy Four Brights</source>
        <translation>雨四光</translation>
    </message>
    <message>
        <source>Three Brights</source>
        <translation>三光</translation>
    </message>
    <message>
        <source>Blossom Viewing</source>
        <translation>花見酒</translation>
    </message>
    <message>
        <source>Moon Viewing</source>
        <translation>月見酒</translation>
    </message>
    <message>
        <source>Boar, Deer, Butterflies</source>
        <translation>猪鹿蝶</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>タネ</translation>
    </message>
    <message>
        <source>Both Ribbon Sets</source>
        <translation>赤短・青短</translation>
    </message>
    <message>
        <source>Poem Ribbons</source>
        <translation>赤短</translation>
    </message>
    <message>
        <source>Blue Ribbons</source>
        <translation>青短</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <translation>短冊</translation>
    </message>
    <message>
        <source>Chaff</source>
        <translation>カス</translation>
    </message>
    <message>
        <source>The computer has no more memory for this pattern.</source>
        <translation>このパターンに使えるメモリーがもうありません。</translation>
    </message>
    <message>
        <source>Life can run from 0 to 2^%1 generations at a time.</source>
        <translation>ライフゲームで一度に進められるのは、0〜2^%1 世代です。</translation>
    </message>
    <message>
        <source>The apgcode is cut short after a y.</source>
        <translation>apgcode が y の後で途切れています。</translation>
    </message>
    <message>
        <source>%1 has no meaning in an apgcode.</source>
        <translation>%1 は apgcode では使えません。</translation>
    </message>
    <message>
        <source>The apgcode %1 holds no cells. Only xs, xp and xq codes do.</source>
        <translation>apgcode %1 にはセルが含まれていません。セルを含むのは xs、xp、xq だけです。</translation>
    </message>
    <message>
        <source>The apgcode %1 does not have the cells that its beginning promises.</source>
        <translation>apgcode %1 のセルが、先頭の記述と一致しません。</translation>
    </message>
    <message>
        <source>A cell has state %1, which %2 does not have.</source>
        <translation>状態 %1 のセルがありますが、%2 にその状態はありません。</translation>
    </message>
    <message>
        <source>The generation must be a whole number from 0, of up to %1 digits, not %2.</source>
        <translation>世代は %1 桁までの0以上の整数にしてください。%2 は使えません。</translation>
    </message>
    <message>
        <source>%1 is neither cells nor a comment.</source>
        <translation>%1 はセルでもコメントでもありません。</translation>
    </message>
    <message>
        <source>This %1 pattern was opened as %2, without its marks and history.</source>
        <translation>この %1 パターンは、印と履歴を除いて %2 として開きました。</translation>
    </message>
    <message>
        <source>Cells that lie outside the board %1 were left out.</source>
        <translation>盤 %1 の外にあるセルは省きました。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Its gzip data is cut short.</source>
        <translation>gzip データが途切れています。</translation>
    </message>
    <message>
        <source>Its gzip data is damaged.</source>
        <translation>gzip データが壊れています。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MiB.</source>
        <translation>展開すると %1 MiB を超えます。</translation>
    </message>
    <message>
        <source>A position is two whole numbers, each within %1 of 0, unlike %2.</source>
        <translation>位置は絶対値 %1 以下の整数2つです。%2 は使えません。</translation>
    </message>
    <message>
        <source>%1 is not a cell. A dead cell is . and a live one is *.</source>
        <translation>%1 はセルではありません。死んだセルは .、生きたセルは * です。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
    <message>
        <source>The pattern has more than %1 nodes.</source>
        <translation>パターンのノードが %1 個を超えています。</translation>
    </message>
    <message>
        <source>A leaf is spelt with only . and * and $, unlike %1.</source>
        <translation>葉に使えるのは . と * と $ だけです。%1 は使えません。</translation>
    </message>
    <message>
        <source>A leaf is larger than 8 by 8 cells.</source>
        <translation>葉が 8×8 セルを超えています。</translation>
    </message>
    <message>
        <source>A node is a level and four node numbers, unlike %1.</source>
        <translation>ノードはレベルと4つのノード番号です。%1 は使えません。</translation>
    </message>
    <message>
        <source>Node %1 refers to node %2, which does not come before it.</source>
        <translation>ノード %1 が、それより前にないノード %2 を参照しています。</translation>
    </message>
    <message>
        <source>A node of level %1 refers to node %2, which is of level %3 and not %4.</source>
        <translation>レベル %1 のノードがノード %2 を参照していますが、そのレベルは %4 ではなく %3 です。</translation>
    </message>
    <message>
        <source>The level of a node must be from 1 to %1, not %2.</source>
        <translation>ノードのレベルは1〜%1 です。%2 は使えません。</translation>
    </message>
    <message>
        <source>It is not a Life pattern: it is neither text nor gzip.</source>
        <translation>ライフゲームのパターンではありません。テキストでも gzip でもありません。</translation>
    </message>
    <message>
        <source>%1 is not a cell. A dead cell is . and a live one is O.</source>
        <translation>%1 はセルではありません。死んだセルは .、生きたセルは O です。</translation>
    </message>
    <message>
        <source>A count is larger than %1.</source>
        <translation>繰り返しの数が %1 を超えています。</translation>
    </message>
    <message>
        <source>The counts make the pattern more than %1 cells across.</source>
        <translation>繰り返しの数によって、パターンの幅が %1 セルを超えます。</translation>
    </message>
    <message>
        <source>%1 is a state that this rule does not have. A cell is b or o.</source>
        <translation>%1 はこのルールにない状態です。セルは b か o です。</translation>
    </message>
    <message>
        <source>%1 has no meaning in RLE, where cells are b and o, rows end in $ and the pattern ends in !.</source>
        <translation>%1 は RLE では使えません。セルは b と o、行の終わりは $、パターンの終わりは ! です。</translation>
    </message>
    <message>
        <source>A count is 0.</source>
        <translation>繰り返しの数が0です。</translation>
    </message>
    <message>
        <source>The pattern ends in the middle of a run, after the count %1.</source>
        <translation>パターンが、繰り返しの数 %1 の後で途切れています。</translation>
    </message>
    <message>
        <source>Pos must be two whole numbers, as in Pos=-3,7, not %1.</source>
        <translation>Pos は Pos=-3,7 のように整数2つにしてください。%1 は使えません。</translation>
    </message>
    <message>
        <source>The size %1 must be a whole number, not %2.</source>
        <translation>大きさ %1 は整数にしてください。%2 は使えません。</translation>
    </message>
    <message>
        <source>It is not a Life pattern: it holds no RLE, plaintext, Life 1.05 or 1.06, macrocell or apgcode.</source>
        <translation>ライフゲームのパターンではありません。RLE、プレーンテキスト、Life 1.05・1.06、macrocell、apgcode のどれも含まれていません。</translation>
    </message>
    <message>
        <source>The cells fill more than %1 squares of 16 by 16. Only a macrocell file can hold so many.</source>
        <translation>セルが 16×16 の区画 %1 個を超えて広がっています。これほど多く収められるのは macrocell ファイルだけです。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>%1 MiB を超えています。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>%1 is not a line of RLE, such as bo$2bo$3o!.</source>
        <translation>%1 は bo$2bo$3o! のような RLE の行ではありません。</translation>
    </message>
    <message>
        <source>The pattern is too large for RLE. Macrocell (.mc) can hold it.</source>
        <translation>このパターンは RLE には大きすぎます。Macrocell (.mc) なら保存できます。</translation>
    </message>
    <message>
        <source>%1 is not a board. A board begins with P (plane), T (torus), K (Klein bottle), C (cross-surface) or S (sphere).</source>
        <translation>%1 は盤の指定ではありません。盤は P（平面）、T（トーラス）、K（クラインの壺）、C（射影平面）、S（球面）で始めます。</translation>
    </message>
    <message>
        <source>%1 is not a board. Its letter is followed by a width and a height up to %2, as in T30,20.</source>
        <translation>%1 は盤の指定ではありません。T30,20 のように、文字の後に %2 以下の幅と高さを続けます。</translation>
    </message>
    <message>
        <source>Only a Klein bottle takes a star, and on one of its two sizes.</source>
        <translation>星印を付けられるのはクラインの壺だけで、幅か高さの一方に付けます。</translation>
    </message>
    <message>
        <source>Only a torus or a Klein bottle can have a shift.</source>
        <translation>ずらしを指定できるのは、トーラスとクラインの壺だけです。</translation>
    </message>
    <message>
        <source>A board can have a shift on its width or on its height, but not on both.</source>
        <translation>ずらしは幅か高さの一方にだけ指定できます。</translation>
    </message>
    <message>
        <source>The shift of a Klein bottle goes on the size that has the star.</source>
        <translation>クラインの壺のずらしは、星印のある側に指定します。</translation>
    </message>
    <message>
        <source>Only a plane, or a torus without a shift, can have a size of 0 for unbounded.</source>
        <translation>大きさを0（無限）にできるのは、平面と、ずらしのないトーラスだけです。</translation>
    </message>
    <message>
        <source>A sphere is as high as it is wide.</source>
        <translation>球面の幅と高さは同じにしてください。</translation>
    </message>
    <message>
        <source>The pattern has grown too large for the memory that Life may use.</source>
        <translation>パターンが、ライフゲームに使えるメモリーを超えて大きくなりました。</translation>
    </message>
    <message>
        <source>The pattern is too wide for this rule and board.</source>
        <translation>このルールと盤には、パターンの幅が広すぎます。</translation>
    </message>
    <message>
        <source>The pattern needs more memory than its budget allows.</source>
        <translation>このパターンには、割り当てを超えるメモリーが必要です。</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>グライダー</translation>
    </message>
    <message>
        <source>The smallest spaceship. It crawls one cell diagonally every four generations.</source>
        <translation>最小の宇宙船。4世代ごとに斜めへ1セル進みます。</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>軽量級宇宙船</translation>
    </message>
    <message>
        <source>The smallest ship that flies straight, at twice the speed of a glider.</source>
        <translation>まっすぐ飛ぶ最小の宇宙船。速さはグライダーの2倍です。</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>中量級宇宙船</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight, with an extra spark at its side.</source>
        <translation>軽量級より1セル長く、横に火花が1つ増えます。</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>重量級宇宙船</translation>
    </message>
    <message>
        <source>The longest of its family that can fly alone. Any longer, and its own sparks wreck it.</source>
        <translation>この仲間で、単独で飛べる最長のもの。これ以上長いと、自分の火花で壊れます。</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <translation>シックのエンジン</translation>
    </message>
    <message>
        <source>Two lightweight spaceships tow a tail that flares up and dies away behind them.</source>
        <translation>2隻の軽量級宇宙船が、燃え上がっては消える尾を引いて進みます。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>亀</translation>
    </message>
    <message>
        <source>A broad ship that plods one cell forward every three generations.</source>
        <translation>3世代ごとに1セルずつ、のそのそ進む幅広の宇宙船。</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <translation>カナダガン</translation>
    </message>
    <message>
        <source>A glider leads the way, and pulls a pair of wings along behind it.</source>
        <translation>先頭のグライダーが、一対の翼を引いて飛びます。</translation>
    </message>
    <message>
        <source>Weekender</source>
        <translation>ウィークエンダー</translation>
    </message>
    <message>
        <source>It covers two cells in seven generations, like the two days off in a week.</source>
        <translation>週に2日の休みのように、7世代で2セル進みます。</translation>
    </message>
    <message>
        <source>Loafer</source>
        <translation>ローファー</translation>
    </message>
    <message>
        <source>A slow ship that seems to push a loaf ahead of it. It has only twenty cells.</source>
        <translation>パンを押していくように見える遅い宇宙船。セルはわずか20個です。</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <translation>カッパーヘッド</translation>
    </message>
    <message>
        <source>It takes ten generations to move one cell. Small as it is, it went unseen for 46 years.</source>
        <translation>1セル進むのに10世代かかります。小さいのに、46年間見つかりませんでした。</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <translation>ゴスパーのグライダー銃</translation>
    </message>
    <message>
        <source>Two queen bees meet and make a glider. It was the first proof that a pattern can grow for ever.</source>
        <translation>2匹の女王蜂が出会ってグライダーを作ります。パターンが無限に成長できることの最初の証明でした。</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <translation>シムキンのグライダー銃</translation>
    </message>
    <message>
        <source>A burst of activity runs round a track of blocks, and lets one glider go on each lap.</source>
        <translation>うごめくかたまりがブロックの軌道を回り、1周ごとにグライダーを1機放ちます。</translation>
    </message>
    <message>
        <source>Blinker</source>
        <translation>ブリンカー</translation>
    </message>
    <message>
        <source>Three cells that lie down and stand up in turn. No oscillator is smaller or more common.</source>
        <translation>3つのセルが寝たり起きたりします。最も小さく、最もよく現れる振動子です。</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>ヒキガエル</translation>
    </message>
    <message>
        <source>Two rows of three that puff out and draw in, like a throat.</source>
        <translation>3セルずつの2列が、のどのように膨らんだり縮んだりします。</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>ビーコン</translation>
    </message>
    <message>
        <source>Two blocks whose touching corners flash on and off.</source>
        <translation>2つのブロックの、接する角が点滅します。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>時計</translation>
    </message>
    <message>
        <source>Four cells tick to and fro around a middle that stays still.</source>
        <translation>動かない中心の周りで、4つのセルが行き来します。</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>パルサー</translation>
    </message>
    <message>
        <source>Four matching quarters beat together. For its size, it often turns up by chance.</source>
        <translation>同じ形の4つの部分がそろって脈打ちます。大きいわりに、偶然よく現れます。</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <translation>八角形</translation>
    </message>
    <message>
        <source>A ring that folds in on itself and opens again.</source>
        <translation>内側へ折りたたまれては、また開く輪。</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8の字</translation>
    </message>
    <message>
        <source>Two squares, corner to corner, that swell, scatter and come together again.</source>
        <translation>角で接する2つの正方形が、膨らみ、散り、また集まります。</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <translation>コックの銀河</translation>
    </message>
    <message>
        <source>Four arms that seem to whirl about an empty centre.</source>
        <translation>4本の腕が、空っぽの中心の周りを渦巻くように見えます。</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>タンブラー</translation>
    </message>
    <message>
        <source>Two mirrored halves that turn upside down every seven generations.</source>
        <translation>鏡写しの左右が、7世代ごとに逆さまになります。</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <translation>ペンタデカスロン</translation>
    </message>
    <message>
        <source>A bar that stretches and shrinks. Draw a row of ten cells, and it becomes this.</source>
        <translation>伸び縮みする棒。10セルを一列に描くと、これになります。</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <translation>女王蜂シャトル</translation>
    </message>
    <message>
        <source>The bee leaves a beehive at each turn, and a block clears it away before she returns.</source>
        <translation>女王蜂は折り返すたびに蜂の巣を残し、戻る前にブロックがそれを片付けます。</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <translation>双子蜂シャトル</translation>
    </message>
    <message>
        <source>Two B-heptominoes fly back and forth side by side, while blocks tidy up after them.</source>
        <translation>2つの B ヘプトミノが並んで往復し、ブロックが後始末をします。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Each cell has exactly three neighbours. It is the most common thing that chaos leaves behind.</source>
        <translation>どのセルにも、生きたセルがちょうど3つ隣り合っています。混沌が収まった後に、いちばん多く残る形です。</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>蜂の巣</translation>
    </message>
    <message>
        <source>A ring of six cells, often found in groups of four called honey farms.</source>
        <translation>6セルの輪。よく4つ一組で現れ、養蜂場と呼ばれます。</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>A lopsided ring of seven cells, the most common still life after the block and the beehive.</source>
        <translation>7セルのいびつな輪。ブロックと蜂の巣の次によく現れる固定物体です。</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>ボート</translation>
    </message>
    <message>
        <source>The only still life of five cells.</source>
        <translation>5セルでできた唯一の固定物体。</translation>
    </message>
    <message>
        <source>Tub</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Four cells around a hole. Add one at a corner and it becomes a boat.</source>
        <translation>穴を囲む4つのセル。角に1つ足すとボートになります。</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池</translation>
    </message>
    <message>
        <source>A ring of eight cells, which two gliders can make by colliding.</source>
        <translation>8セルの輪。2機のグライダーの衝突で作れます。</translation>
    </message>
    <message>
        <source>Eater</source>
        <translation>イーター</translation>
    </message>
    <message>
        <source>A hook that swallows a well-aimed glider and mends itself. Use it to stop the stream from a gun.</source>
        <translation>狙いの合ったグライダーを飲み込み、元に戻る鉤。銃から出る列を止めるのに使えます。</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>R ペントミノ</translation>
    </message>
    <message>
        <source>Five cells that boil for over a thousand generations, and send out six gliders.</source>
        <translation>5つのセルが千世代以上も沸き立ち、グライダーを6機放ちます。</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>どんぐり</translation>
    </message>
    <message>
        <source>Seven cells that grow into a forest of 633.</source>
        <translation>7つのセルが、633セルの森に育ちます。</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>うさぎ</translation>
    </message>
    <message>
        <source>Nine cells that breed for over seventeen thousand generations, and end as 1744.</source>
        <translation>9つのセルが1万7千世代以上も殖え続け、1744セルになります。</translation>
    </message>
    <message>
        <source>Diehard</source>
        <translation>ダイハード</translation>
    </message>
    <message>
        <source>Seven cells that put up a long fight, and then vanish without a trace.</source>
        <translation>7つのセルが長く粘った末に、跡形もなく消えます。</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>B ヘプトミノ</translation>
    </message>
    <message>
        <source>It surges forward before it breaks up. Tamed, it drives many puffers and shuttles.</source>
        <translation>前へ突き進んでから崩れます。飼いならすと、多くのシュシュポッポ列車やシャトルの動力になります。</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <translation>π ヘプトミノ</translation>
    </message>
    <message>
        <source>A small arch that rolls forward and bursts into a symmetric field of ash.</source>
        <translation>小さなアーチが前へ転がり、はじけて対称な燃えかすを残します。</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>サンダーバード</translation>
    </message>
    <message>
        <source>Two short lines that spread a pair of wings, and come to rest as beehives and blinkers.</source>
        <translation>2本の短い線が翼を広げ、蜂の巣とブリンカーになって落ち着きます。</translation>
    </message>
    <message>
        <source>Puffer 1</source>
        <translation>パファー 1</translation>
    </message>
    <message>
        <source>The first puffer ever found. It lays a tidy, symmetric trail as it flies.</source>
        <translation>最初に見つかったシュシュポッポ列車。整った対称な跡を残して飛びます。</translation>
    </message>
    <message>
        <source>Puffer 2</source>
        <translation>パファー 2</translation>
    </message>
    <message>
        <source>Two ships escort an engine whose smoke takes thousands of generations to find a rhythm.</source>
        <translation>2隻の宇宙船がエンジンを護衛します。その煙が周期に落ち着くまで、数千世代かかります。</translation>
    </message>
    <message>
        <source>Blinker puffer</source>
        <translation>ブリンカー・パファー</translation>
    </message>
    <message>
        <source>It drops one blinker after another in a dead straight line.</source>
        <translation>ブリンカーを一直線に、次々と落としていきます。</translation>
    </message>
    <message>
        <source>Space rake</source>
        <translation>宇宙の熊手</translation>
    </message>
    <message>
        <source>A puffer whose only exhaust is gliders, one every twenty generations.</source>
        <translation>排気がグライダーだけのシュシュポッポ列車。20世代に1機ずつ出します。</translation>
    </message>
    <message>
        <source>Ten-cell seed</source>
        <translation>10セルの種</translation>
    </message>
    <message>
        <source>It becomes a switch engine, which lays blocks for ever. No fewer cells can grow without end.</source>
        <translation>スイッチエンジンになり、永遠にブロックを敷き続けます。これより少ないセルでは無限に成長できません。</translation>
    </message>
    <message>
        <source>Five-by-five seed</source>
        <translation>5×5の種</translation>
    </message>
    <message>
        <source>It fits in a square of five cells a side, and turns into an engine that lays blocks for ever.</source>
        <translation>一辺5セルの正方形に収まり、永遠にブロックを敷くエンジンになります。</translation>
    </message>
    <message>
        <source>One-line seed</source>
        <translation>一列の種</translation>
    </message>
    <message>
        <source>A single row with four gaps. Two switch engines come out of it and never stop.</source>
        <translation>すき間が4つある一列。2つのスイッチエンジンが生まれ、止まることがありません。</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <translation>HighLife の自己複製子</translation>
    </message>
    <message>
        <source>It copies itself along a diagonal. Where two copies meet, they cancel out.</source>
        <translation>対角線に沿って自分を複製します。複製どうしが出会うと打ち消し合います。</translation>
    </message>
    <message>
        <source>HighLife bomber</source>
        <translation>HighLife の爆撃機</translation>
    </message>
    <message>
        <source>A blinker keeps killing one of a replicator&apos;s two copies, so the pair travels.</source>
        <translation>自己複製子の2つの複製の片方をブリンカーが消し続けるので、組になって進みます。</translation>
    </message>
    <message>
        <source>Seeds moon</source>
        <translation>Seeds の月</translation>
    </message>
    <message>
        <source>In Seeds every cell dies at once, yet this crescent flies at the speed of light.</source>
        <translation>Seeds ではどのセルもすぐに死にますが、この三日月は光速で飛びます。</translation>
    </message>
    <message>
        <source>Replicating heart</source>
        <translation>複製するハート</translation>
    </message>
    <message>
        <source>Under this rule an odd number of neighbours means life, and any drawing at all copies itself.</source>
        <translation>このルールでは周りのセルが奇数個なら生き、どんな絵も自分を複製します。</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>固定物体</translation>
    </message>
    <message>
        <source>never changes</source>
        <translation>変化しない</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>振動子</translation>
    </message>
    <message>
        <source>period %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>宇宙船</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>直進 %1</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>斜め %1</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>銃</translation>
    </message>
    <message>
        <source>Puffer</source>
        <translation>シュシュポッポ列車</translation>
    </message>
    <message>
        <source>%1, period %2</source>
        <translation>%1、周期 %2</translation>
    </message>
    <message>
        <source>Methuselah</source>
        <translation>長寿型</translation>
    </message>
    <message>
        <source>vanishes at %1</source>
        <translation>%1世代で消滅</translation>
    </message>
    <message>
        <source>settles at %1</source>
        <translation>%1世代で安定</translation>
    </message>
    <message>
        <source>Infinite growth</source>
        <translation>無限成長</translation>
    </message>
    <message>
        <source>%1 more cells every %2</source>
        <translation>%2世代ごとに%1セル増加</translation>
    </message>
    <message>
        <source>Replicator</source>
        <translation>自己複製子</translation>
    </message>
    <message>
        <source>%1 copies after %2</source>
        <translation>%2世代後に%1個</translation>
    </message>
    <message>
        <source>Run 1 generation</source>
        <translation>1世代進める</translation>
    </message>
    <message>
        <source>Run %1 generations</source>
        <translation>%1世代進める</translation>
    </message>
    <message>
        <source>Draw 1 cell</source>
        <translation>1セル描く</translation>
    </message>
    <message>
        <source>Erase 1 cell</source>
        <translation>1セル消す</translation>
    </message>
    <message>
        <source>Draw %1 cells</source>
        <translation>%1セル描く</translation>
    </message>
    <message>
        <source>Erase %1 cells</source>
        <translation>%1セル消す</translation>
    </message>
    <message>
        <source>Erase %1 × %2</source>
        <translation>%1 × %2 を消す</translation>
    </message>
    <message>
        <source>Rotate %1 × %2</source>
        <translation>%1 × %2 を回転</translation>
    </message>
    <message>
        <source>Flip %1 × %2</source>
        <translation>%1 × %2 を反転</translation>
    </message>
    <message>
        <source>Paste at %1, %2</source>
        <translation>%1, %2 に貼り付け</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>盤を消去</translation>
    </message>
    <message>
        <source>Fill %1 × %2 at random</source>
        <translation>%1 × %2 をランダムに埋める</translation>
    </message>
    <message>
        <source>The moves are: run N, set X Y, clear X Y (each with any number of cells), clear all, fill X Y WIDTH HEIGHT PERCENT, paste X Y RLE, and erase, turn-right, turn-left, flip-x and flip-y, each with X Y WIDTH HEIGHT.</source>
        <translation>手は次のとおりです：run N、set X Y、clear X Y（セルはいくつでも）、clear all、fill X Y WIDTH HEIGHT PERCENT、paste X Y RLE、そして X Y WIDTH HEIGHT を伴う erase、turn-right、turn-left、flip-x、flip-y。</translation>
    </message>
    <message>
        <source>A pattern may be at most 2^%1 cells wide.</source>
        <translation>パターンの幅は 2^%1 セルまでです。</translation>
    </message>
    <message>
        <source>%1 is not a MAP rule, which has 86, 22 or 6 characters of base64 after MAP.</source>
        <translation>%1 は MAP ルールではありません。MAP の後には base64 で86、22、6文字のいずれかが続きます。</translation>
    </message>
    <message>
        <source>%1 cannot be played. The number after W must be even, from 0 to 254.</source>
        <translation>%1 では遊べません。W の後の数は0〜254の偶数にしてください。</translation>
    </message>
    <message>
        <source>%1 is a Larger than Life rule. Only rules of the eight nearest cells can be played.</source>
        <translation>%1 は Larger than Life のルールです。遊べるのは、周囲8セルで決まるルールだけです。</translation>
    </message>
    <message>
        <source>%1 has more than two states, and only two can be played.</source>
        <translation>%1 には3つ以上の状態があります。遊べるのは2状態のルールだけです。</translation>
    </message>
    <message>
        <source>%1 is a triangular rule, which cannot be played.</source>
        <translation>%1 は三角格子のルールなので、遊べません。</translation>
    </message>
    <message>
        <source>%1 is not a rule that can be played. Counts go up to 6 before H and 4 before V, and take no letters.</source>
        <translation>%1 は遊べるルールではありません。H の前の数は6まで、V の前は4までで、文字は付けられません。</translation>
    </message>
    <message>
        <source>%1 is not a rule that can be played. Only two-state rules can, spelt as in B3/S23.</source>
        <translation>%1 は遊べるルールではありません。遊べるのは、B3/S23 のように書く2状態のルールだけです。</translation>
    </message>
    <message>
        <source>%1 is not a rule. A rule lists the neighbour counts, 0 to 8, for birth and for survival, as in B3/S23. Hensel letters may follow a count that has them, as in B2-a/S12.</source>
        <translation>%1 はルールではありません。B3/S23 のように、誕生と生存の隣接数（0〜8）を並べます。Hensel 記法の文字がある数には、B2-a/S12 のように文字を続けられます。</translation>
    </message>
    <message>
        <source>A run lasts from 1 to 2^62 generations.</source>
        <translation>一度に進められるのは1〜2^62 世代です。</translation>
    </message>
    <message>
        <source>A fill&apos;s percentage is from 0 to 100.</source>
        <translation>埋める割合は0〜100パーセントです。</translation>
    </message>
    <message>
        <source>A fill covers from 1 to %1 cells.</source>
        <translation>埋められるのは1〜%1 セルです。</translation>
    </message>
    <message>
        <source>The cell %1, %2 is off the board, where x is from %3 to %4 and y from %5 to %6.</source>
        <translation>セル %1, %2 は盤の外です。x は %3〜%4、y は %5〜%6 です。</translation>
    </message>
    <message>
        <source>The option board cannot be given with a rule that names a board.</source>
        <translation>盤を指定したルールと、オプション board は同時に使えません。</translation>
    </message>
    <message>
        <source>The option cells must list pairs of whole numbers from %1 to %2, such as %3.</source>
        <translation>オプション cells には、%3 のように %1〜%2 の整数の組を並べてください。</translation>
    </message>
    <message>
        <source>There is no game %1. The games are: %2.</source>
        <translation>%1 というゲームはありません。ゲームは次のとおりです：%2。</translation>
    </message>
    <message>
        <source>No game reads this kind of file.</source>
        <translation>この種類のファイルを読めるゲームはありません。</translation>
    </message>
    <message>
        <source>There is no sure way through. This keeps you out of reach for now.</source>
        <translation>確実に切り抜ける道はありません。この手なら、ひとまず捕まりません。</translation>
    </message>
    <message>
        <source>There is no sure way through. This way %1 robots crash before you must teleport.</source>
        <translation>確実に切り抜ける道はありません。この手なら、テレポートが必要になる前に%1体が衝突します。</translation>
    </message>
    <message>
        <source>This clears the level.</source>
        <translation>この手でレベルクリアです。</translation>
    </message>
    <message>
        <source>This begins a sure way to clear the level in %1 turns.</source>
        <translation>ここから%1ターンで確実にクリアできます。</translation>
    </message>
    <message>
        <source>Shelter behind the scrap: from there, waiting clears the level.</source>
        <translation>スクラップの陰に隠れましょう。そこで待てばクリアです。</translation>
    </message>
    <message>
        <source>From there, waiting clears the level.</source>
        <translation>そこで待てばクリアです。</translation>
    </message>
    <message>
        <source>Spend a safe teleport: an ordinary one survives only %1 times in 100.</source>
        <translation>安全テレポートを使いましょう。普通のテレポートでは100回中%1回しか助かりません。</translation>
    </message>
    <message>
        <source>No step is safe. A teleport survives %1 times in 100.</source>
        <translation>安全な手はありません。テレポートなら100回中%1回助かります。</translation>
    </message>
    <message>
        <source>No step leads anywhere better. A teleport survives %1 times in 100.</source>
        <translation>どこへ進んでも良くなりません。テレポートなら100回中%1回助かります。</translation>
    </message>
    <message>
        <source>Each side of the field must have %1 to %2 cells.</source>
        <translation>フィールドの各辺は%1〜%2マスにしてください。</translation>
    </message>
    <message>
        <source>The position needs at least one robot.</source>
        <translation>配置にはロボットが1体以上必要です。</translation>
    </message>
    <message>
        <source>The position has a piece at [%1,%2], but x is from 0 to %3 and y from 0 to %4.</source>
        <translation>[%1,%2] に駒がありますが、x は0〜%3、y は0〜%4 です。</translation>
    </message>
    <message>
        <source>The position has two pieces at [%1,%2].</source>
        <translation>[%1,%2] に駒が2つあります。</translation>
    </message>
    <message>
        <source>Each fast robot must be listed once, and among the robots too.</source>
        <translation>高速ロボットは1回ずつ記載し、robots にも含めてください。</translation>
    </message>
    <message>
        <source>Up-left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Up-right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待つ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down-left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Down-right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>テレポート</translation>
    </message>
    <message>
        <source>Safe teleport</source>
        <translation>安全テレポート</translation>
    </message>
    <message>
        <source>The moves are up, down, left, right, up-left, up-right, down-left, down-right, wait, teleport and safe-teleport.</source>
        <translation>手は up、down、left、right、up-left、up-right、down-left、down-right、wait、teleport、safe-teleport です。</translation>
    </message>
    <message>
        <source>%1, caught</source>
        <translation>%1、捕まった</translation>
    </message>
    <message>
        <source>%1, +%2, level %3 cleared</source>
        <translation>%1、+%2、レベル%3クリア</translation>
    </message>
    <message>
        <source>%1, +%2</source>
        <translation>%1、+%2</translation>
    </message>
    <message>
        <source>The option position must give the player, robots and scrap as [x,y] cells, such as %1.</source>
        <translation>オプション position には、%1 のように player、robots、scrap を [x,y] のマスで指定してください。</translation>
    </message>
    <message>
        <source>A position with fast robots needs rules=modern.</source>
        <translation>高速ロボットのいる配置には rules=modern が必要です。</translation>
    </message>
    <message>
        <source>Only the modern rules have safe teleports.</source>
        <translation>安全テレポートがあるのはモダンルールだけです。</translation>
    </message>
    <message>
        <source>You have no safe teleport. Every %1 robots that crash while you wait earn one.</source>
        <translation>安全テレポートがありません。待っている間にロボットが%1体衝突するごとに、1回もらえます。</translation>
    </message>
    <message>
        <source>No cell is safe to land on.</source>
        <translation>安全に降りられるマスがありません。</translation>
    </message>
    <message>
        <source>The field ends there.</source>
        <translation>フィールドの外には出られません。</translation>
    </message>
    <message>
        <source>That scrap has no room to be pushed.</source>
        <translation>そのスクラップは、先がふさがっていて押せません。</translation>
    </message>
    <message>
        <source>Scrap is in the way.</source>
        <translation>スクラップがあって進めません。</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>捕まった！</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>レベル%1クリア</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>モダン</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>%1, %2×%3, from level %4</source>
        <translation>%1、%2×%3、レベル%4から</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>The recorded chance does not fit the move.</source>
        <translation>記録された乱数の結果が、手と合いません。</translation>
    </message>
    <message>
        <source>%1 is not a move. %2</source>
        <translation>%1 は手ではありません。%2</translation>
    </message>
    <message>
        <source>The game is over. Rewind to try something else.</source>
        <translation>ゲームは終わりました。巻き戻して別の手を試しましょう。</translation>
    </message>
    <message>
        <source>This game has no hints.</source>
        <translation>このゲームにヒントはありません。</translation>
    </message>
    <message>
        <source>This game has no option %1. It has: %2.</source>
        <translation>このゲームにオプション %1 はありません。使えるのは次のとおりです：%2。</translation>
    </message>
    <message>
        <source>The option %1 must be a whole number from %2 to %3, not %4.</source>
        <translation>オプション %1 は %2〜%3 の整数にしてください。%4 は使えません。</translation>
    </message>
    <message>
        <source>The option %1 must be one of %2, not %3.</source>
        <translation>オプション %1 は %2 のいずれかにしてください。%3 は使えません。</translation>
    </message>
    <message>
        <source>The option %1 must be JSON, such as %2.</source>
        <translation>オプション %1 は %2 のような JSON にしてください。</translation>
    </message>
    <message>
        <source>The options %1 and %2 cannot be given together.</source>
        <translation>オプション %1 と %2 は同時に指定できません。</translation>
    </message>
    <message>
        <source>The saved game is damaged: line %1 has a missing or wrong &quot;%2&quot;.</source>
        <translation>保存データが壊れています。%1 行目の「%2」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>The saved game is damaged: it is cut short.</source>
        <translation>保存データが壊れています。途中で切れています。</translation>
    </message>
    <message>
        <source>The saved game is damaged: line %1 cannot be read.</source>
        <translation>保存データが壊れています。%1 行目を読めません。</translation>
    </message>
    <message>
        <source>The host has not offered a guest&apos;s seat.</source>
        <translation>ホストはゲストの参加を受け付けていません。</translation>
    </message>
    <message>
        <source>Some moves are missing.</source>
        <translation>一部の手が欠けています。</translation>
    </message>
    <message>
        <source>This is not a record book, or its beginning is damaged.</source>
        <translation>戦績のファイルではないか、先頭が壊れています。</translation>
    </message>
    <message>
        <source>The records are from a newer Modori. They are left as they are.</source>
        <translation>この戦績は新しいバージョンの Modori のものです。そのままにしておきます。</translation>
    </message>
    <message>
        <source>This game keeps no records.</source>
        <translation>このゲームに戦績はありません。</translation>
    </message>
    <message>
        <source>This game has no advisor, so it cannot be reviewed.</source>
        <translation>このゲームにはアドバイザーがいないため、振り返りはできません。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>This is not a saved game, or its beginning is damaged.</source>
        <translation>保存データではないか、先頭が壊れています。</translation>
    </message>
    <message>
        <source>This game was saved by a newer Modori (format %1; this one reads up to %2).</source>
        <translation>このゲームは新しいバージョンの Modori で保存されています（形式 %1。このバージョンで読めるのは %2 まで）。</translation>
    </message>
    <message>
        <source>A saved game may have at most %1 MiB.</source>
        <translation>保存データは %1 MiB までです。</translation>
    </message>
    <message>
        <source>This game does not run by itself.</source>
        <translation>このゲームは自動では進みません。</translation>
    </message>
    <message>
        <source>%1 is not written as moves are recorded.</source>
        <translation>%1 は、手の記録の書式と違います。</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn.</source>
        <translation>相手の番です。</translation>
    </message>
    <message>
        <source>It is recorded twice.</source>
        <translation>二重に記録されています。</translation>
    </message>
    <message>
        <source>The saved game is damaged: move %1 is impossible. %2</source>
        <translation>保存データが壊れています。%1 手目はルールに合わない手です。%2</translation>
    </message>
    <message>
        <source>A line of play may have at most 2^62 steps.</source>
        <translation>1つの手順は 2^62 手までです。</translation>
    </message>
    <message>
        <source>This line has steps 0 to %1.</source>
        <translation>この手順は0手目から%1手目までです。</translation>
    </message>
    <message>
        <source>Nothing has been played from this step.</source>
        <translation>この局面からは、まだ何も指されていません。</translation>
    </message>
    <message>
        <source>This step has branches 1 to %1.</source>
        <translation>この局面の分岐は1から%1までです。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>This game is too large for a code. Save it as a file instead.</source>
        <translation>このゲームはコードにするには大きすぎます。ファイルに保存してください。</translation>
    </message>
    <message>
        <source>That is too long to be a code.</source>
        <translation>コードにしては長すぎます。</translation>
    </message>
    <message>
        <source>There is no code in that text. A code begins with MODORI1.</source>
        <translation>コードが見つかりません。コードは MODORI1 で始まります。</translation>
    </message>
    <message>
        <source>The code has a typo, or part of it is missing.</source>
        <translation>コードが間違っているか、一部が欠けています。</translation>
    </message>
    <message>
        <source>The code is from a newer Modori, or has a typo at its beginning.</source>
        <translation>新しいバージョンの Modori のコードか、先頭が間違っています。</translation>
    </message>
    <message>
        <source>The code has an impossible move. %1</source>
        <translation>コードにルールに合わない手が含まれています。%1</translation>
    </message>
    <message>
        <source>Every slide could end the game.</source>
        <translation>どの方向でも、ゲームが終わるおそれがあります。</translation>
    </message>
    <message>
        <source>No other slide is possible.</source>
        <translation>ほかの方向には動かせません。</translation>
    </message>
    <message>
        <source>A board has %1 to %2 rows, not %3.</source>
        <translation>盤は%1〜%2行です。%3行にはできません。</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It is not a %1 file.</source>
        <translation>%1 のファイルではありません。</translation>
    </message>
    <message>
        <source>It is from a newer version of Modori: its format is %1, and this one reads up to %2.</source>
        <translation>新しいバージョンの Modori のものです。形式は %1 で、このバージョンで読めるのは %2 までです。</translation>
    </message>
    <message>
        <source>No network fits in %1 bytes.</source>
        <translation>%1 バイトに収まるネットワークはありません。</translation>
    </message>
    <message>
        <source>The moves are left, right, up and down.</source>
        <translation>手は left、right、up、down です。</translation>
    </message>
    <message>
        <source>The option board must be a square of %1 to %2 rows, each value 0 or a power of two from 2 to %3.</source>
        <translation>オプション board は%1〜%2行の正方形で、各値は0か、2〜%3 の2の累乗にしてください。</translation>
    </message>
    <message>
        <source>The option board needs at least one tile.</source>
        <translation>オプション board にはタイルが1枚以上必要です。</translation>
    </message>
    <message>
        <source>The option board has %1 rows, but size is %2.</source>
        <translation>オプション board は%1行ですが、size は %2 です。</translation>
    </message>
    <message>
        <source>No tile can slide that way.</source>
        <translation>その方向に動かせるタイルはありません。</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>もう動かせません</translation>
    </message>
    <message>
        <source>Made a %1</source>
        <translation>%1ができた</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>%1, %2% fours</source>
        <translation>%1、4の割合 %2%</translation>
    </message>
    <message>
        <source>A win is a game that reaches 2048.</source>
        <translation>2048に届いたゲームを勝ちとします。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 を開けません：%2</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 を保存できません：%2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>フォルダーです。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>It holds a game from a newer Modori.</source>
        <translation>新しいバージョンの Modori のゲームが入っています。</translation>
    </message>
    <message>
        <source>%1 The file is left as it is. Save under another name.</source>
        <translation>%1 ファイルはそのままにしておきます。別の名前で保存してください。</translation>
    </message>
    <message>
        <source>The name of a pattern must end in .rle or .mc, which chooses its format.</source>
        <translation>パターンの名前は .rle か .mc で終えてください。それで形式が決まります。</translation>
    </message>
    <message>
        <source>A code cannot start a network match.</source>
        <translation>コードからネットワーク対戦は始められません。</translation>
    </message>
    <message>
        <source>That pattern has no live cells.</source>
        <translation>そのパターンには生きたセルがありません。</translation>
    </message>
    <message>
        <source>That pattern is too large to paste. Open it as a game of its own.</source>
        <translation>そのパターンは大きすぎて貼り付けられません。別のゲームとして開いてください。</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>そこは盤の外です。</translation>
    </message>
    <message>
        <source>A side is a whole number up to %1.</source>
        <translation>辺の長さは %1 以下の整数です。</translation>
    </message>
    <message>
        <source>A shift is a whole number, such as 3 or -3.</source>
        <translation>ずらしは 3 や -3 のような整数です。</translation>
    </message>
    <message>
        <source>The host is playing a game that this Modori does not have.</source>
        <translation>ホストは、この Modori にないゲームで遊んでいます。</translation>
    </message>
    <message>
        <source>That game is open in another window, or its folder cannot be written.</source>
        <translation>そのゲームは別のウィンドウで開かれているか、フォルダーに書き込めません。</translation>
    </message>
    <message>
        <source>The game cannot be deleted: %1.</source>
        <translation>ゲームを削除できません：%1。</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>コンピューターのメモリーが足りなくなりました。</translation>
    </message>
    <message>
        <source>There is no board for the game %1.</source>
        <translation>ゲーム %1 の盤がありません。</translation>
    </message>
    <message>
        <source>A file can hold a generation of up to %1 digits.</source>
        <translation>ファイルに書ける世代は %1 桁までです。</translation>
    </message>
    <message>
        <source>The pattern is too large for a file, which holds up to %1 nodes, %2 levels and %3 MiB.</source>
        <translation>パターンが大きすぎてファイルに書けません。上限は %1 ノード、%2 レベル、%3 MiB です。</translation>
    </message>
    <message>
        <source>A game could not be saved with a pattern of more than %1 MiB.</source>
        <translation>%1 MiB を超えるパターンでは、ゲームを保存できません。</translation>
    </message>
    <message>
        <source>Something went wrong inside Modori: %1.</source>
        <translation>Modori の内部で問題が起きました：%1。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>フォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>Another window has locked it.</source>
        <translation>別のウィンドウがロックしています。</translation>
    </message>
    <message>
        <source>A byte among the cells is not text. Save the file as UTF-8.</source>
        <translation>セルの中に文字として読めないバイトがあります。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>This is a %1 script, not a pattern. Run it in Golly, and save the pattern that it makes.</source>
        <translation>これはパターンではなく %1 のスクリプトです。Golly で実行し、できたパターンを保存してください。</translation>
    </message>
    <message>
        <source>This is a script, not a pattern. Run it in Golly, and save the pattern that it makes.</source>
        <translation>これはパターンではなくスクリプトです。Golly で実行し、できたパターンを保存してください。</translation>
    </message>
    <message>
        <source>Conway&apos;s Life</source>
        <translation>コンウェイのライフ</translation>
    </message>
    <message>
        <source>HighLife</source>
        <translation>HighLife</translation>
    </message>
    <message>
        <source>Day and Night</source>
        <translation>昼と夜</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>珊瑚</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Life without Death</source>
        <translation>死のないライフ</translation>
    </message>
    <message>
        <source>Diamoeba</source>
        <translation>ダイアメーバ</translation>
    </message>
    <message>
        <source>2×2</source>
        <translation>2×2</translation>
    </message>
    <message>
        <source>Morley</source>
        <translation>モーリー</translation>
    </message>
    <message>
        <source>Anneal</source>
        <translation>焼きなまし</translation>
    </message>
    <message>
        <source>tlife</source>
        <translation>tlife</translation>
    </message>
    <message>
        <source>Hexagonal Life</source>
        <translation>六角形のライフ</translation>
    </message>
    <message>
        <source>The moves are play A1, take A3 and next.</source>
        <translation>手は play A1、take A3、next です。</translation>
    </message>
    <message>
        <source>An opponent&apos;s %1</source>
        <translation>相手の%1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>A win is a match that ends with nobody ahead of you.</source>
        <translation>誰にも得点で上回られずに終えた試合を勝ちとします。</translation>
    </message>
    <message>
        <source>Pine, Paulownia, Moon</source>
        <translation>松桐坊主</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>表菅原</translation>
    </message>
    <message>
        <source>Seven Ribbons</source>
        <translation>七短</translation>
    </message>
    <message>
        <source>Six Ribbons</source>
        <translation>六短</translation>
    </message>
    <message>
        <source>Grass Ribbons</source>
        <translation>草短</translation>
    </message>
    <message>
        <source>Drinking</source>
        <translation>のみ</translation>
    </message>
    <message>
        <source>Wisteria Row</source>
        <translation>藤島</translation>
    </message>
    <message>
        <source>Willow Row</source>
        <translation>雨島</translation>
    </message>
    <message>
        <source>Paulownia Row</source>
        <translation>桐島</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>The option players must be %1 to %2 of %3, as in %4, not %5.</source>
        <translation>オプション players には、%4 のように %3 から%1〜%2個を指定します。%5 は使えません。</translation>
    </message>
    <message>
        <source>Against %1, rounds: %2</source>
        <translation>対 %1、%2局</translation>
    </message>
    <message>
        <source>winning the match</source>
        <translation>試合に勝つ</translation>
    </message>
    <message>
        <source>Taking %1</source>
        <translation>%1を取る手</translation>
    </message>
    <message>
        <source>Laying down %1</source>
        <translation>%1を捨てる手</translation>
    </message>
    <message>
        <source>Matching %1</source>
        <translation>%1で合わせる手</translation>
    </message>
    <message>
        <source>it takes %1, which an opponent wants for %2</source>
        <translation>相手が%2に使いたい%1を取れます</translation>
    </message>
    <message>
        <source>%1 makes %2 at once. %3 does not.</source>
        <translation>%1なら、すぐに%2ができます。%3ではできません。</translation>
    </message>
    <message>
        <source>%1 leaves you one card from %2. %3 does not.</source>
        <translation>%1なら、%2まであと1枚です。%3ではそうなりません。</translation>
    </message>
    <message>
        <source>%1 leaves %2 open to an opponent, for whom it makes %3.</source>
        <translation>%1では%2が場に残り、相手に取られると%3ができます。</translation>
    </message>
    <message>
        <source>%1 leaves %2 open to an opponent, who is then one card from %3.</source>
        <translation>%1では%2が場に残り、相手に取られると%3まであと1枚になります。</translation>
    </message>
    <message>
        <source>%1 could have waited: every other card of %2 is in sight. One of %3 may be in another hand.</source>
        <translation>%1は後回しにできました。%2の札はすべて見えています。%3の札は相手が持っているかもしれません。</translation>
    </message>
    <message>
        <source>%1 takes %2 card points. %3 takes %4.</source>
        <translation>%1なら札の点が%2点入ります。%3では%4点です。</translation>
    </message>
    <message>
        <source>%1 leaves %2 on the field. Unseen cards that could take it: %3.</source>
        <translation>%1では%2が場に残ります。これを取れる札が、見えないところに%3枚あります。</translation>
    </message>
    <message>
        <source>%1 lets an opponent make %2 in %3 of 100 imagined deals. %4 does in %5.</source>
        <translation>%1では、配札を100通り想定すると、そのうち%3回で相手に%2ができます。%4なら%5回です。</translation>
    </message>
    <message>
        <source>%1 brings no fewer points, but does no more for the match.</source>
        <translation>%1でも得点は減りませんが、試合の勝ちには近づきません。</translation>
    </message>
    <message>
        <source>%1 brings %2 points less in this round, over many imagined deals.</source>
        <translation>%1では、さまざまな配札を想定すると、この局の得点が%2点少なくなります。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>%1: you have no other choice.</source>
        <translation>%1。ほかに選べる札はありません。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Discs 1 to %1 must go to peg %2. An odd tower begins on the peg that it is going to.</source>
        <translation>円盤1〜%1を棒%2へ移します。奇数枚の塔は、最初の円盤を行き先の棒に置きます。</translation>
    </message>
    <message>
        <source>Discs 1 to %1 must go to peg %2. An even tower begins on the other peg, which is %3.</source>
        <translation>円盤1〜%1を棒%2へ移します。偶数枚の塔は、最初の円盤をもう一方の棒%3に置きます。</translation>
    </message>
    <message>
        <source>Disc %1 must go to peg %2 next, so disc %3 gets out of its way, to peg %4.</source>
        <translation>次は円盤%1を棒%2へ移すので、円盤%3を棒%4へどけます。</translation>
    </message>
    <message>
        <source>Disc %1 is free and peg %2 is ready for it, so it goes home now.</source>
        <translation>円盤%1の上には何もなく、棒%2にも置けるので、いまゴールへ運べます。</translation>
    </message>
    <message>
        <source>Disc %1 must go home next. The shortest solution goes on with disc %2 to peg %3.</source>
        <translation>次にゴールへ運ぶのは円盤%1です。最短の解は、円盤%2を棒%3へ移す手から続きます。</translation>
    </message>
    <message>
        <source>finishing the tower</source>
        <translation>塔を完成させる</translation>
    </message>
    <message>
        <source>%1 Moves to go that way: %2, against %3.</source>
        <translation>%1そうすれば残りは%2手、指した手では%3手です。</translation>
    </message>
    <message>
        <source>%1 %2 moves to go.</source>
        <translation>%1残りは%2手です。</translation>
    </message>
    <message>
        <source>Call koi-koi, because the match needs more. %1 Stopping cannot win it.</source>
        <translation>試合に勝つには足りないので、こいこいしましょう。%1ここで勝負しても試合には勝てません。</translation>
    </message>
    <message>
        <source>Stop, because that wins the match. %1</source>
        <translation>勝負すれば試合に勝てます。%1</translation>
    </message>
    <message>
        <source>clearing level %1</source>
        <translation>レベル%1をクリアする</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>A safe teleport always lands, but uses one up.</source>
        <translation>安全テレポートは必ず成功しますが、1回分を使います。</translation>
    </message>
    <message>
        <source>A teleport from here survives %1 times in 100.</source>
        <translation>ここでのテレポートは、100回中%1回助かります。</translation>
    </message>
    <message>
        <source>%1 clears the level.</source>
        <translation>「%1」でレベルをクリアできます。</translation>
    </message>
    <message>
        <source>%1 begins a sure way to clear the level in %2 turns.</source>
        <translation>「%1」から、%2手で確実にクリアする道があります。</translation>
    </message>
    <message>
        <source>After %1 no step is safe, and a teleport survives %2 times in 100.</source>
        <translation>「%1」のあとは安全に動けるマスがなく、テレポートで助かるのは100回中%2回です。</translation>
    </message>
    <message>
        <source>After %1 the best way found ends in a teleport (robots left: %2), which survives %3 times in 100.</source>
        <translation>「%1」のあとは、見つかった最善の道でもロボットを%2体残してテレポートすることになり、助かるのは100回中%3回です。</translation>
    </message>
    <message>
        <source>After %1 the two marked robots would have met.</source>
        <translation>「%1」なら、印の2体がぶつかっていました。</translation>
    </message>
    <message>
        <source>After %1 the marked robot would have crashed.</source>
        <translation>「%1」なら、印のロボットが壊れていました。</translation>
    </message>
    <message>
        <source>After %1 the %2 marked robots would have crashed.</source>
        <translation>「%1」なら、印の%2体が壊れていました。</translation>
    </message>
    <message>
        <source>After %1 the marked robot catches you. %2</source>
        <translation>「%1」では、印のロボットに捕まります。%2</translation>
    </message>
    <message>
        <source>After %1 the marked robots catch you. %2</source>
        <translation>「%1」では、印のロボットに捕まります。%2</translation>
    </message>
    <message>
        <source>making %1</source>
        <translation>%1を作る</translation>
    </message>
    <message>
        <source>Nothing in plain sight sets %1 above %2. It comes from the search, further ahead.</source>
        <translation>「%1」と「%2」に目に見える差はありません。差は先読みの中で出ます。</translation>
    </message>
    <message>
        <source>%1 merges more, and leaves %2 cells free. %3 leaves %4.</source>
        <translation>「%1」のほうが多く合体し、空きが%2マスになります。「%3」では%4マスです。</translation>
    </message>
    <message>
        <source>Pairs lined up for the next slide: %1 after %2, and %3 after %4.</source>
        <translation>次に合体できる組は、「%2」のあとは%1組、「%4」のあとは%3組です。</translation>
    </message>
    <message>
        <source>%1 leaves a %2 shut in among large tiles. %3 does not.</source>
        <translation>「%1」では%2が大きいタイルに囲まれます。「%3」ならそうなりません。</translation>
    </message>
    <message>
        <source>%1 merges your two %2s now. %3 puts it off.</source>
        <translation>「%1」なら2枚の%2がすぐ合体します。「%3」では後回しになります。</translation>
    </message>
    <message>
        <source>%1 merges your two %2s. %3 pulls them apart.</source>
        <translation>「%1」なら2枚の%2が合体します。「%3」では離れてしまいます。</translation>
    </message>
    <message>
        <source>After %1 two %2s are lined up to merge. After %3 they are not.</source>
        <translation>「%1」のあとは2枚の%2が合体できる形に並びます。「%3」では並びません。</translation>
    </message>
    <message>
        <source>After %1 your %2 is beside your %3. After %4 they are apart.</source>
        <translation>「%1」のあとは%2が%3の隣にあります。「%4」では離れています。</translation>
    </message>
    <message>
        <source>%1 shifts your %2. %3 leaves it where it is.</source>
        <translation>「%1」では%2が動いてしまいます。「%3」なら動きません。</translation>
    </message>
    <message>
        <source>%1 pulls your %2 out of the corner. %3 keeps it in one.</source>
        <translation>「%1」では%2が隅から出てしまいます。「%3」なら隅に保てます。</translation>
    </message>
    <message>
        <source>%1 brings your %2 into a corner. %3 does not.</source>
        <translation>「%1」なら%2が隅に入ります。「%3」では入りません。</translation>
    </message>
    <message>
        <source>After %1, a 2 on the marked cell forces your %2 out of the corner. After %3 no 2 can.</source>
        <translation>「%1」のあと印のマスに2が出ると、%2を隅から動かすしかありません。「%3」なら、どこに2が出ても保てます。</translation>
    </message>
    <message>
        <source>%1 leaves no move if a %2 lands on the marked cell. After %3 no %2 can do that.</source>
        <translation>「%1」のあと印のマスに%2が出ると、動けなくなります。「%3」なら、%2が出ても動けます。</translation>
    </message>
    <message>
        <source>%1 takes %2. %3 leaves it on the field, and brings %4 points less in this round.</source>
        <translation>%1なら%2を取れます。%3ではそれが場に残り、この局の得点が%4点少なくなります。</translation>
    </message>
    <message>
        <source>Find the move that cost you, and play a better one.</source>
        <translation>損をした一手を見つけ、より良い手を指してください。</translation>
    </message>
    <message>
        <source>Your progress is from a newer Modori. It is left as it is.</source>
        <translation>進行状況は新しいバージョンの Modori のものです。ファイルは変更しません。</translation>
    </message>
    <message>
        <source>Finish the tower on the last peg by step %1.</source>
        <translation>%1手目までに、最後の棒に塔を完成させてください。</translation>
    </message>
    <message>
        <source>Win the round with %1 points or more.</source>
        <translation>%1点以上でこの局に勝ってください。</translation>
    </message>
    <message>
        <source>Win the round.</source>
        <translation>この局に勝ってください。</translation>
    </message>
    <message>
        <source>Each round that you win with %1 points or more earns another.</source>
        <translation>%1点以上で局に勝つたびに1回増えます。</translation>
    </message>
    <message>
        <source>Change one cell so that %1 are alive at generation %2.</source>
        <translation>セルを1つ変えて、第%2世代に%1個を残してください。</translation>
    </message>
    <message>
        <source>Change one cell so that nothing lives at generation %1.</source>
        <translation>セルを1つ変えて、第%1世代に全滅させてください。</translation>
    </message>
    <message>
        <source>In a puzzle you may change only one cell.</source>
        <translation>パズルで変えられるセルは1つだけです。</translation>
    </message>
    <message>
        <source>Crash every robot by step %1.</source>
        <translation>%1手目までにロボットを全滅させてください。</translation>
    </message>
    <message>
        <source>A puzzle leaves nothing to luck: you have used every teleport that you have seen land.</source>
        <translation>パズルに運任せはありません。着地点の分かっているテレポートは使い切りました。</translation>
    </message>
    <message>
        <source>Every game ends in being caught, so a win is one that clears a level.</source>
        <translation>最後は必ず捕まるので、レベルを1つ以上クリアすれば勝ちとします。</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>捕まった</translation>
    </message>
    <message>
        <source>Every second level that you clear earns another.</source>
        <translation>レベルを2つクリアするごとに1回増えます。</translation>
    </message>
    <message>
        <source>Three Rewinds: %1</source>
        <translation>三度戻り：%1</translation>
    </message>
    <message>
        <source>The saved game is damaged: its puzzle does not fit it.</source>
        <translation>保存されたゲームが壊れています。パズルの条件が内容と合いません。</translation>
    </message>
    <message>
        <source>This line has ended. Go back to try something else.</source>
        <translation>この手順は終わりました。戻って別の手を試してください。</translation>
    </message>
    <message>
        <source>Steps left to run in this puzzle: %1.</source>
        <translation>このパズルで進められるのは、あと%1世代です。</translation>
    </message>
    <message>
        <source>You have made your one change. Go back to before it to try another.</source>
        <translation>変更は1回だけです。別の変更を試すには、その前に戻ってください。</translation>
    </message>
    <message>
        <source>The option rewinds must be %1, not %2.</source>
        <translation>オプション rewinds は %2 ではなく %1 にしてください。</translation>
    </message>
    <message>
        <source>Three Rewinds is for one person. Seat a computer opposite, or rewind freely.</source>
        <translation>三度戻りは一人用です。相手をコンピューターにするか、巻き戻しを無制限にしてください。</translation>
    </message>
    <message>
        <source>You have no rewinds left, so you can only look at the past.</source>
        <translation>巻き戻しが残っていないので、過去は見ることしかできません。</translation>
    </message>
    <message>
        <source>Make a %1 tile by step %2.</source>
        <translation>%2手目までに%1のタイルを作ってください。</translation>
    </message>
    <message>
        <source>Each new largest tile from 512 on earns another.</source>
        <translation>512以上の最大タイルを更新するたびに1回増えます。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終了しています。</translation>
    </message>
    <message>
        <source>%1: nobody scores</source>
        <translation>%1：勝負なし</translation>
    </message>
    <message>
        <source>%1 lost, −%2</source>
        <translation>%1：負け、−%2</translation>
    </message>
    <message>
        <source>%1 won, +%2</source>
        <translation>%1：勝ち、+%2</translation>
    </message>
    <message>
        <source>The option %1 may have at most %2 bytes.</source>
        <translation>オプション%1は%2バイトまでです。</translation>
    </message>
    <message>
        <source>%1, which you hold</source>
        <translation>%1（あなたの手札にあります）</translation>
    </message>
    <message>
        <source>%1; you hold %2</source>
        <translation>%1（%2はあなたの手札にあります）</translation>
    </message>
    <message>
        <source>The fox draws the very card she needs from deep in the stock.</source>
        <translation>欲しい札を、山札の奥から抜き取る狐です。</translation>
    </message>
    <message>
        <source>The loser called koi-koi</source>
        <translation>こいこい返し</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>説明書</translation>
    </message>
    <message>
        <source>Monthly Cards</source>
        <translation>月札</translation>
    </message>
    <message>
        <source>Stopping wins %1 now. Going on brings %2 on average, and fails to win the round in %3 of 100 imagined deals.</source>
        <translation>今ストップすれば%1点です。続けると平均%2点で、想定した配り100回のうち%3回はこの局に勝てません。</translation>
    </message>
    <message>
        <source>%1 Stopping would do too little for the match.</source>
        <translation>%1ストップでは試合に勝つのに足りません。</translation>
    </message>
    <message>
        <source>%1 For the match, the sure points are worth more.</source>
        <translation>%1試合のためには、確実な点のほうが大切です。</translation>
    </message>
    <message>
        <source>Chongtong wins %1 from each opponent at once.</source>
        <translation>総統なら、すぐに各相手から%1点です。</translation>
    </message>
    <message>
        <source>A bomb takes all four cards of %1, earns a steal, and doubles what a stop pays you.</source>
        <translation>爆弾で%1の四枚を取り、横取りができ、ストップの点が二倍になります。</translation>
    </message>
    <message>
        <source>A bomb takes all four cards of %1, and earns a steal.</source>
        <translation>爆弾で%1の四枚を取り、横取りができます。</translation>
    </message>
    <message>
        <source>Shaking with %1 shows your cards of %2, and doubles what a stop pays you.</source>
        <translation>%1で振ると、%2の札を見せる代わりにストップの点が二倍になります。</translation>
    </message>
    <message>
        <source>A blank turns the stock, and gives up no card of your hand.</source>
        <translation>空札なら、手札を捨てずに山札をめくれます。</translation>
    </message>
    <message>
        <source>Playing %1 captures %2 chaff. You draw a card, and it is still your turn.</source>
        <translation>%1を出すとカス%2枚ぶんになります。一枚引いて、手番が続きます。</translation>
    </message>
    <message>
        <source>Matching %1 takes the whole pile, and earns a steal.</source>
        <translation>%1を合わせると山をすべて取り、横取りができます。</translation>
    </message>
    <message>
        <source>The other move (%1) brings about as many points.</source>
        <translation>もう一方の手（%1）も点はほぼ同じです。</translation>
    </message>
    <message>
        <source>The other move (%1) brings %2 points less in this round, over many imagined deals.</source>
        <translation>もう一方の手（%1）は、多くの配りを想定すると、この局の点が%2少なくなります。</translation>
    </message>
    <message>
        <source>Take %1. %2</source>
        <translation>%1を取りましょう。%2</translation>
    </message>
    <message>
        <source>Play %1. %2</source>
        <translation>%1を出しましょう。%2</translation>
    </message>
    <message>
        <source>Choosing %1 takes chaff worth %2. Choosing %3 takes %4.</source>
        <translation>%1ならカス%2枚ぶんを取れます。%3なら%4枚ぶんです。</translation>
    </message>
    <message>
        <source>%1 A ppeok would leave both cards on the field.</source>
        <translation>%1ポックになると、二枚とも場に残ります。</translation>
    </message>
    <message>
        <source>The moves are play A1, shake A1, bomb A, blank, chongtong, take A3, go, stop and next.</source>
        <translation>手は play A1、shake A1、bomb A、blank、chongtong、take A3、go、stop、next です。</translation>
    </message>
    <message>
        <source>Shake with %1</source>
        <translation>%1で振る</translation>
    </message>
    <message>
        <source>Bomb %1</source>
        <translation>%1に爆弾</translation>
    </message>
    <message>
        <source>Spend a blank</source>
        <translation>空札を出す</translation>
    </message>
    <message>
        <source>Chongtong</source>
        <translation>総統</translation>
    </message>
    <message>
        <source>Call go</source>
        <translation>ゴーする</translation>
    </message>
    <message>
        <source>Call stop</source>
        <translation>ストップする</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1を出す</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>振り</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>Ppeok</source>
        <translation>ポック</translation>
    </message>
    <message>
        <source>Jjok</source>
        <translation>チョク</translation>
    </message>
    <message>
        <source>Ttadak</source>
        <translation>タダク</translation>
    </message>
    <message>
        <source>Pile taken</source>
        <translation>山取り</translation>
    </message>
    <message>
        <source>Own pile taken</source>
        <translation>自分の山取り</translation>
    </message>
    <message>
        <source>Sseul</source>
        <translation>スル</translation>
    </message>
    <message>
        <source>The option jokers must be 0, 2 or 3, not %1.</source>
        <translation>オプション jokers は 0、2、3 のどれかです。%1 は使えません。</translation>
    </message>
    <message>
        <source>To shake, you need three cards of a month that is not on the field.</source>
        <translation>振るには、場にない月の札が三枚必要です。</translation>
    </message>
    <message>
        <source>For a bomb, you need three cards of a month whose fourth is on the field.</source>
        <translation>爆弾には、四枚目が場にある月の札が三枚必要です。</translation>
    </message>
    <message>
        <source>You have no blank. A bomb gives you two.</source>
        <translation>空札がありません。爆弾で二枚もらえます。</translation>
    </message>
    <message>
        <source>Chongtong needs all four cards of a month, on your first turn.</source>
        <translation>総統には、最初の手番に同じ月の四枚が必要です。</translation>
    </message>
    <message>
        <source>First answer: go or stop?</source>
        <translation>先にゴーかストップかを答えてください。</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>ゴー！</translation>
    </message>
    <message>
        <source>%1: nagari</source>
        <translation>%1：ナガリ</translation>
    </message>
    <message>
        <source>%1, jokers: %2</source>
        <translation>%1、ジョーカー%2枚</translation>
    </message>
    <message>
        <source>Rainy Three Brights</source>
        <translation>雨三光</translation>
    </message>
    <message>
        <source>Godori</source>
        <translation>五鳥</translation>
    </message>
    <message>
        <source>Stopping now scores %1. Playing on scores %2 on average, over many imagined deals.</source>
        <translation>いま止めると%1点です。続けると、想定した多くの配り方の平均で%2点です。</translation>
    </message>
    <message>
        <source>%1 As the match stands, the lower figure is the better way to win it.</source>
        <translation>%1 いまの点差では、低いほうを選ぶのが勝ちに近づきます。</translation>
    </message>
    <message>
        <source>The moves are play A1, take A3, sage, shoubu, cancel and next.</source>
        <translation>手は play A1、take A3、sage、shoubu、cancel、next です。</translation>
    </message>
    <message>
        <source>Sage: play on</source>
        <translation>下げ: 続ける</translation>
    </message>
    <message>
        <source>Shōbu: stop</source>
        <translation>勝負: 止める</translation>
    </message>
    <message>
        <source>Cancel the sage</source>
        <translation>下げを取り消す</translation>
    </message>
    <message>
        <source>The option kan must be 10 or 12, not %1.</source>
        <translation>オプション kan は 10 か 12 です。%1 は使えません。</translation>
    </message>
    <message>
        <source>Say sage to play on, or shoubu to stop.</source>
        <translation>続けるなら sage、止めるなら shoubu と答えてください。</translation>
    </message>
    <message>
        <source>Triplet</source>
        <translation>三本</translation>
    </message>
    <message>
        <source>Standing Triplet</source>
        <translation>立三本</translation>
    </message>
    <message>
        <source>Two Triplets</source>
        <translation>二三本</translation>
    </message>
    <message>
        <source>Triplet and Standing Triplet</source>
        <translation>三本立三本</translation>
    </message>
    <message>
        <source>Two Standing Triplets</source>
        <translation>二立三本</translation>
    </message>
    <message>
        <source>Three Pairs</source>
        <translation>喰付</translation>
    </message>
    <message>
        <source>Four of a Month</source>
        <translation>手四</translation>
    </message>
    <message>
        <source>Triplet and Two Pairs</source>
        <translation>はねけん</translation>
    </message>
    <message>
        <source>One-Two-Four</source>
        <translation>一二四</translation>
    </message>
    <message>
        <source>Four-Three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Red Hand</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>One Ribbon</source>
        <translation>短一</translation>
    </message>
    <message>
        <source>One Animal</source>
        <translation>十一</translation>
    </message>
    <message>
        <source>One Bright</source>
        <translation>光一</translation>
    </message>
    <message>
        <source>Empty Hand</source>
        <translation>空素</translation>
    </message>
    <message>
        <source>triple joker</source>
        <translation>三枚ぶんのジョーカー</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空札</translation>
    </message>
    <message>
        <source>Deck %1 of the option decks must be a string with each of the ids A1 to L4, and each of the %2 jokers, once.</source>
        <translation>オプション decks の%1番目は、A1〜L4 の各IDとジョーカー%2枚を一度ずつ含む文字列にしてください。</translation>
    </message>
    <message>
        <source>A match over the network is for two. Leave the other seats empty.</source>
        <translation>ネットワーク対局は二人用です。ほかの席は空けてください。</translation>
    </message>
    <message>
        <source>%1 brings you the yaku %2 in %3 of 100 imagined deals. %4 does in %5.</source>
        <translation>%1なら、配札を100通り想定すると、そのうち%3回で%2ができます。%4では%5回です。</translation>
    </message>
    <message>
        <source>%1 of %2, needs %3, both cards</source>
        <translation>%1/%2、あと%3を2枚</translation>
    </message>
    <message>
        <source>A pattern of more than %1 live cells cannot be identified.</source>
        <translation>生きたセルが%1個を超えるパターンは判定できません。</translation>
    </message>
    <message>
        <source>A pattern more than 10^18 cells from the origin cannot be identified.</source>
        <translation>原点から10^18セルより遠いパターンは判定できません。</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>船</translation>
    </message>
    <message>
        <source>Long boat</source>
        <translation>長いボート</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>はしけ</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>マンゴー</translation>
    </message>
    <message>
        <source>Long barge</source>
        <translation>長いはしけ</translation>
    </message>
    <message>
        <source>Long ship</source>
        <translation>長い船</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <translation>空母</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>へび</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <translation>シップタイ</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <translation>ハーフベーカリー</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>消えかけ</translation>
    </message>
    <message>
        <source>Dying, %1 of %2</source>
        <translation>消えかけ %1/%2</translation>
    </message>
    <message>
        <source>A rule has from 2 to 256 states, not %1.</source>
        <translation>ルールの状態の数は 2〜256 です。%1 は使えません。</translation>
    </message>
    <message>
        <source>This rule brings cells to life in empty space, as B0 does. Only a rule of two states and the nearest cells can be played so.</source>
        <translation>このルールは B0 のように、何もない場所にセルを誕生させます。それができるのは、2 状態で隣のセルだけを見るルールに限られます。</translation>
    </message>
    <message>
        <source>Once alive</source>
        <translation>生存の跡</translation>
    </message>
    <message>
        <source>Marked, alive</source>
        <translation>印つき・生存</translation>
    </message>
    <message>
        <source>Marked, empty</source>
        <translation>印つき・空</translation>
    </message>
    <message>
        <source>Alive from the start</source>
        <translation>最初から生存</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>The range of a rule is from 1 to %1, not %2.</source>
        <translation>ルールの範囲は 1〜%1 です。%2 は使えません。</translation>
    </message>
    <message>
        <source>%1 is not a Larger than Life rule, which gives its range, states, survivals and births as in R5,C2,S33-57,B34-45.</source>
        <translation>%1 は Larger than Life のルールとして読めません。R5,C2,S33-57,B34-45 のように、範囲、状態の数、生存、誕生を書きます。</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>hash</source>
        <translation>井桁形</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>ユークリッド</translation>
    </message>
    <message>
        <source>tripod</source>
        <translation>三脚形</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>asterisk</source>
        <translation>アスタリスク形</translation>
    </message>
    <message>
        <source>checkerboard</source>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>aligned checkerboard</source>
        <translation>整列した市松模様</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>ガウス</translation>
    </message>
    <message>
        <source>triangular</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>weighted</source>
        <translation>重み付き</translation>
    </message>
    <message>
        <source>saltire</source>
        <translation>斜め十字形</translation>
    </message>
    <message>
        <source>The %1 neighbourhood cannot be played. NM, NN, NC, N+ and NH can.</source>
        <translation>%1の近傍には対応していません。使えるのは NM、NN、NC、N+、NH です。</translation>
    </message>
    <message>
        <source>The counts of %1 must rise, from 0 to at most %2.</source>
        <translation>%1 の個数は、0〜%2 の範囲で小さい順に書いてください。</translation>
    </message>
    <message>
        <source>Larger than Life is played on a plane or on a torus with no shift, not on %1.</source>
        <translation>Larger than Life は、平面か、ずれのないトーラスで動かします。%1 は使えません。</translation>
    </message>
    <message>
        <source>This %1 pattern has boundary cells (state 6), so it would run differently with two states.</source>
        <translation>この %1 のパターンには境界セル（状態 6）があり、2 状態では動きが変わってしまいます。</translation>
    </message>
    <message>
        <source>This %1 pattern was opened as %2. Its states above 6 became alive or once alive.</source>
        <translation>この %1 のパターンを %2 として開きました。7 以上の状態は「生存」または「生存の跡」になりました。</translation>
    </message>
    <message>
        <source>The viewer script in its comments places more cells, which were left out.</source>
        <translation>コメント内のビューアースクリプトが追加するセルは、読み込まれていません。</translation>
    </message>
    <message>
        <source>MCell&apos;s rules of the kind %1 cannot be played. Life, Generations and Larger than Life can, and a rule file that a #GOLLY line names.</source>
        <translation>MCell の %1 のルールには対応していません。使えるのは Life、Generations、Larger than Life と、#GOLLY の行で指定したルールファイルです。</translation>
    </message>
    <message>
        <source>This is a 3D pattern. Only flat ones can be played.</source>
        <translation>これは 3D のパターンです。平面のパターンだけを動かせます。</translation>
    </message>
    <message>
        <source>This is a rule file, and no pattern. Open a pattern that names the rule, or type its name under Rules.</source>
        <translation>これはパターンではなくルールファイルです。このルールを使うパターンを開くか、「ルール」に名前を入力してください。</translation>
    </message>
    <message>
        <source>This is a zip archive. Unpack it, and open the pattern that it holds.</source>
        <translation>これは zip アーカイブです。展開して、中のパターンを開いてください。</translation>
    </message>
    <message>
        <source>Brain wave</source>
        <translation>脳波</translation>
    </message>
    <message>
        <source>In Brian&apos;s Brain a cell fires once and must then rest, so nearly everything flies.</source>
        <translation>ブライアンの脳では、セルは一度発火すると休むため、ほとんどの形が飛んでいきます。</translation>
    </message>
    <message>
        <source>Brain pinwheel</source>
        <translation>脳の風車</translation>
    </message>
    <message>
        <source>Four sparks chase each other round: one of the few things in Brian&apos;s Brain that stay put.</source>
        <translation>4 つの火花が追いかけっこをします。ブライアンの脳では珍しい、その場にとどまる形です。</translation>
    </message>
    <message>
        <source>Star Wars cruiser</source>
        <translation>スター・ウォーズの巡洋艦</translation>
    </message>
    <message>
        <source>Under Star Wars live cells can last, and this ship carries some along at the speed of light.</source>
        <translation>スター・ウォーズではセルが生き続けられます。この船はそれを連れて光速で進みます。</translation>
    </message>
    <message>
        <source>Star Wars beacon</source>
        <translation>スター・ウォーズの灯台</translation>
    </message>
    <message>
        <source>A small lamp that lights, fades through two states, and lights again.</source>
        <translation>点灯し、2 段階で暗くなり、また点灯する小さな灯りです。</translation>
    </message>
    <message>
        <source>Bosco&apos;s swimmer</source>
        <translation>ボスコの泳ぎ手</translation>
    </message>
    <message>
        <source>Each cell counts 120 neighbours, so ships are soft rings. This one swims with a stroke.</source>
        <translation>各セルが周りの 120 セルを数えるので、宇宙船は柔らかな輪になります。この輪は水をかくように泳ぎます。</translation>
    </message>
    <message>
        <source>WireWorld clock</source>
        <translation>ワイヤワールドのクロック</translation>
    </message>
    <message>
        <source>An electron runs round the loop, and sends another down the wire on each lap.</source>
        <translation>電子が輪を回り、1 周ごとに導線へ電子を送り出します。</translation>
    </message>
    <message>
        <source>WireWorld diodes</source>
        <translation>ワイヤワールドのダイオード</translation>
    </message>
    <message>
        <source>Two clocks feed two diodes that face opposite ways. Only one lets the electrons through.</source>
        <translation>2 つのクロックが、逆向きの 2 つのダイオードに電子を送ります。通すのは片方だけです。</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain</source>
        <translation>ブライアンの脳</translation>
    </message>
    <message>
        <source>Star Wars</source>
        <translation>スター・ウォーズ</translation>
    </message>
    <message>
        <source>Bosco&apos;s rule</source>
        <translation>ボスコのルール</translation>
    </message>
    <message>
        <source>WireWorld</source>
        <translation>ワイヤワールド</translation>
    </message>
    <message>
        <source>Electron head</source>
        <translation>電子の頭</translation>
    </message>
    <message>
        <source>Electron tail</source>
        <translation>電子の尾</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>導線</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>状態 %1</translation>
    </message>
    <message>
        <source>It has neither a @TABLE nor a @TREE.</source>
        <translation>@TABLE も @TREE もありません。</translation>
    </message>
    <message>
        <source>The rule %1 cannot be read. %2</source>
        <translation>ルール %1 を読み込めません。%2</translation>
    </message>
    <message>
        <source>%1 is not a rule that Modori knows, and its rule file, %2.rule, is missing.</source>
        <translation>%1 は Modori にないルールで、ルールファイル %2.rule も見つかりません。</translation>
    </message>
    <message>
        <source>%1 is not a rule that Modori knows. Put its rule file, %2.rule, beside the pattern or in %3.</source>
        <translation>%1 は Modori にないルールです。ルールファイル %2.rule を、パターンと同じフォルダーか %3 に置いてください。</translation>
    </message>
    <message>
        <source>%1 is one of von Neumann&apos;s rules, which are built into Golly, and cannot be played here.</source>
        <translation>%1 は Golly に組み込まれたフォン・ノイマンのルールで、ここでは動かせません。</translation>
    </message>
    <message>
        <source>%1 is a 3D rule. Only flat ones can be played.</source>
        <translation>%1 は 3D のルールです。平面のルールだけを動かせます。</translation>
    </message>
    <message>
        <source>The table is too large: with its symmetries and the variables that occur twice, it has more than %1 transitions.</source>
        <translation>表が大きすぎます。対称性と、2 回現れる変数を展開すると、遷移が %1 個を超えます。</translation>
    </message>
    <message>
        <source>The table is too large: it takes more than %1 steps to compile.</source>
        <translation>表が大きすぎます。変換に必要な手数が %1 を超えます。</translation>
    </message>
    <message>
        <source>The neighbourhood %1 cannot be played. Moore, vonNeumann, hexagonal and oneDimensional can.</source>
        <translation>近傍 %1 には対応していません。使えるのは Moore、vonNeumann、hexagonal、oneDimensional です。</translation>
    </message>
    <message>
        <source>This neighbourhood has no symmetry %1. It has: %2.</source>
        <translation>この近傍に対称性 %1 はありません。使えるのは %2 です。</translation>
    </message>
    <message>
        <source>A table begins with n_states, neighborhood and symmetries.</source>
        <translation>表の先頭には n_states、neighborhood、symmetries が必要です。</translation>
    </message>
    <message>
        <source>%1 is neither a state nor a variable that has been defined.</source>
        <translation>%1 は、状態でも定義済みの変数でもありません。</translation>
    </message>
    <message>
        <source>A variable is defined as in var a={1,2}.</source>
        <translation>変数は var a={1,2} のように定義します。</translation>
    </message>
    <message>
        <source>A transition has %1 items in this neighbourhood, unlike %2.</source>
        <translation>この近傍の遷移には項目が %1 個必要ですが、%2 には足りません。</translation>
    </message>
    <message>
        <source>The new state %1 is a variable, so it must occur among the old ones.</source>
        <translation>新しい状態 %1 は変数なので、元の状態のどこかにも現れる必要があります。</translation>
    </message>
    <message>
        <source>%1 stands where a number from %2 to %3 belongs.</source>
        <translation>%2〜%3 の数を書く場所に %1 があります。</translation>
    </message>
    <message>
        <source>A tree begins with num_states, num_neighbors and num_nodes.</source>
        <translation>木の先頭には num_states、num_neighbors、num_nodes が必要です。</translation>
    </message>
    <message>
        <source>A tree has 4 or 8 neighbours, not %1.</source>
        <translation>木の近傍は 4 か 8 です。%1 は使えません。</translation>
    </message>
    <message>
        <source>The tree has %1 nodes, and num_nodes says %2.</source>
        <translation>木のノードは %1 個ですが、num_nodes は %2 です。</translation>
    </message>
    <message>
        <source>A node is its depth and %1 entries, one for each state.</source>
        <translation>ノードには、深さと、状態ごとに 1 つずつの %1 個の項目を書きます。</translation>
    </message>
    <message>
        <source>A node of depth %1 refers to node %2, which is of depth %3.</source>
        <translation>深さ %1 のノードが、深さ %3 のノード %2 を参照しています。</translation>
    </message>
    <message>
        <source>The last node is the root, and must be of depth %1.</source>
        <translation>最後のノードは根なので、深さは %1 でなければなりません。</translation>
    </message>
    <message>
        <source>A fill with the symmetry C4 or D8 must be square.</source>
        <translation>対称性 C4 と D8 で埋められるのは正方形だけです。</translation>
    </message>
    <message>
        <source>The option states can only be all.</source>
        <translation>オプション states に指定できるのは all だけです。</translation>
    </message>
    <message>
        <source>Clear outside %1 × %2</source>
        <translation>%1 × %2 の外側を消去</translation>
    </message>
    <message>
        <source>Advance %1 × %2</source>
        <translation>%1 × %2 を1世代進める</translation>
    </message>
    <message>
        <source>Move by %1, %2</source>
        <translation>%1, %2 だけ移動</translation>
    </message>
    <message>
        <source>The rule is too large: its tree would have more than %1 entries.</source>
        <translation>ルールが大きすぎます。木の項目が %1 個を超えます。</translation>
    </message>
    <message>
        <source>The GIF could not be made: %1</source>
        <translation>GIF を作れませんでした: %1</translation>
    </message>
    <message>
        <source>Only its live cells were taken. For marks and walls, choose History under Rules.</source>
        <translation>生きたセルだけを取り込みました。印や壁を使うには、「ルール」でヒストリーを選んでください。</translation>
    </message>
    <message>
        <source>This pattern is for %1, and %2 has none of its states.</source>
        <translation>このパターンは %1 用で、%2 にはその状態がひとつもありません。</translation>
    </message>
    <message>
        <source>This pattern is for %1. The states that %2 lacks were left out.</source>
        <translation>このパターンは %1 用です。%2 にない状態は省きました。</translation>
    </message>
    <message>
        <source>This pattern is for %1, and the board runs %2.</source>
        <translation>このパターンは %1 用ですが、盤のルールは %2 です。</translation>
    </message>
    <message>
        <source>Nothing would be left of that pattern.</source>
        <translation>そのパターンは消えてしまいます。</translation>
    </message>
    <message>
        <source>A stamp holds at most %1 MiB.</source>
        <translation>スタンプは%1 MiBまでです。</translation>
    </message>
    <message>
        <source>A stamp&apos;s name is that of its file. It cannot be empty, begin with a dot, or hold any of %1</source>
        <translation>スタンプの名前はファイル名になります。空の名前、ドットで始まる名前、次の文字は使えません: %1</translation>
    </message>
    <message>
        <source>The stamp cannot be deleted: %1.</source>
        <translation>スタンプを削除できません: %1。</translation>
    </message>
</context>
<context>
    <name>modori::ui::AdvicePact</name>
    <message>
        <source>Hint, Demo and Review are allowed again.</source>
        <translation>ヒント・デモ・振り返りが再び使えるようになりました。</translation>
    </message>
    <message>
        <source>The host has turned off Hint, Demo and Review.</source>
        <translation>ホストがヒント・デモ・振り返りを禁止しています。</translation>
    </message>
    <message>
        <source>Your friend is letting Demo play.</source>
        <translation>相手がデモに打たせています。</translation>
    </message>
    <message>
        <source>Your friend has asked for a hint or a review.</source>
        <translation>相手がヒントか振り返りを使いました。</translation>
    </message>
    <message>
        <source>Advice is off for you only: your friend&apos;s older Modori cannot obey, or report it.</source>
        <translation>助言の禁止はあなただけに適用されます。相手は旧版のため、禁止も通知もできません。</translation>
    </message>
    <message>
        <source>Your friend has an older Modori, so neither of you is told of the other&apos;s hints.</source>
        <translation>相手の Modori は旧版のため、ヒントを使っても互いに通知されません。</translation>
    </message>
    <message>
        <source>Your friend has used hints and Demo.</source>
        <translation>相手はヒントとデモを使いました。</translation>
    </message>
    <message>
        <source>Your friend has used Demo.</source>
        <translation>相手はデモを使いました。</translation>
    </message>
    <message>
        <source>Your friend has used hints.</source>
        <translation>相手はヒントを使いました。</translation>
    </message>
    <message>
        <source>Your friend is told when you take advice.</source>
        <translation>助言を使うと相手に通知されます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::AlbumPage</name>
    <message>
        <source>Album</source>
        <translation>役の帳面</translation>
    </message>
    <message>
        <source>Go to the Moment</source>
        <translation>その場面へ</translation>
    </message>
    <message>
        <source>Not made yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>The games in which you made it are no longer in the library.</source>
        <translation>この役を作った対局は、もうライブラリにありません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Made %1, since %2</source>
        <translation>%1回、初回 %2</translation>
    </message>
</context>
<context>
    <name>modori::ui::AnimationPage</name>
    <message>
        <source>Save an animation</source>
        <translation>アニメーションを保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save as GIF…</source>
        <translation>GIF で保存…</translation>
    </message>
    <message>
        <source>Frames recorded</source>
        <translation>記録したコマ数</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>キャンセルしました。何も保存していません。</translation>
    </message>
    <message>
        <source>At most %L1 pixels</source>
        <translation>最大 %L1 ピクセル</translation>
    </message>
    <message>
        <source>From generation</source>
        <translation>最初の世代</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>最初の手</translation>
    </message>
    <message>
        <source>To generation</source>
        <translation>最後の世代</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>最後の手</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>1 秒あたりのコマ数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Nothing has happened on this line yet.</source>
        <translation>この手順はまだ進んでいません。</translation>
    </message>
    <message>
        <source>Give two whole numbers from %L1 to %L2, the smaller first.</source>
        <translation>%L1 から %L2 までの整数を、小さい順に 2 つ入力してください。</translation>
    </message>
    <message>
        <source>%L1 frames, %L2 seconds.</source>
        <translation>%L1 コマ、%L2 秒。</translation>
    </message>
    <message>
        <source>%1 It shows one in %L2.</source>
        <translation>%1%L2 つごとに 1 つを記録します。</translation>
    </message>
    <message>
        <source>Save the Animation</source>
        <translation>アニメーションを保存</translation>
    </message>
    <message>
        <source>Animations (*.gif)</source>
        <translation>アニメーション (*.gif)</translation>
    </message>
    <message>
        <source>Saved as %1 (%2).</source>
        <translation>%1 に保存しました（%2）。</translation>
    </message>
    <message>
        <source>It shows this line as you see it on the board. It has at most %L1 frames, so a longer stretch skips evenly.</source>
        <translation>この手順を盤面に見えるとおりに記録します。最大 %L1 コマで、それより長い区間は等間隔に間引きます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::Banner</name>
    <message>
        <source>Show It Again</source>
        <translation>もう一度表示</translation>
    </message>
</context>
<context>
    <name>modori::ui::BillView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>modori::ui::Board</name>
    <message>
        <source>%L1 moves</source>
        <translation>%L1手</translation>
    </message>
    <message>
        <source>Rewinds</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Go back as you like. The result then counts as helped.</source>
        <translation>何度でも戻れます。戻った場合、結果は「補助あり」になります。</translation>
    </message>
    <message>
        <source>Three Rewinds</source>
        <translation>三度戻り</translation>
    </message>
    <message>
        <source>Ranked, with records of its own. Looking back is free, and playing on from the past costs one of three tokens.</source>
        <translation>戦績が別に記録される勝負です。見返すのは自由で、過去から指し直すと3回ある巻き戻しのうち1回を使います。</translation>
    </message>
    <message>
        <source>%L1 steps a second</source>
        <translation>毎秒%L1手</translation>
    </message>
    <message>
        <source>%L1 generations a second</source>
        <translation>毎秒 %L1 世代</translation>
    </message>
</context>
<context>
    <name>modori::ui::BoardPicture</name>
    <message>
        <source>This moment takes long to compute. Go there to see it.</source>
        <translation>計算に時間がかかるため、ここには表示できません。この時点へ移動すると見られます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::BookmarkEditor</name>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>A note, if you like</source>
        <translation>メモ（省略可）</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Bookmark at step %L1</source>
        <translation>%L1手目のしおり</translation>
    </message>
    <message>
        <source>Bookmark at generation %L1</source>
        <translation>第%L1世代のしおり</translation>
    </message>
</context>
<context>
    <name>modori::ui::BranchGraph</name>
    <message>
        <source>Lines</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>%1 (main)</source>
        <translation>%1（本線）</translation>
    </message>
    <message>
        <source>Go back and make another move, and a new line begins. The old one stays here.</source>
        <translation>戻って別の手を指すと、新しい手順が始まります。元の手順はここに残ります。</translation>
    </message>
    <message>
        <source>%1 (main, in play)</source>
        <translation>%1（本線・進行中）</translation>
    </message>
    <message>
        <source>%1 (in play)</source>
        <translation>%1（進行中）</translation>
    </message>
</context>
<context>
    <name>modori::ui::CardInput</name>
    <message>
        <source>Previous card</source>
        <translation>前の札</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>次の札</translation>
    </message>
    <message>
        <source>Play the card</source>
        <translation>札を出す</translation>
    </message>
    <message>
        <source>That is %1, and yours is %2. Match the month, or use a free part of the field.</source>
        <translation>その札は%1で、あなたの札は%2です。同じ月に合わせるか、場の空いた所に置いてください。</translation>
    </message>
    <message>
        <source>Cards are played onto the field.</source>
        <translation>札は場に出します。</translation>
    </message>
    <message>
        <source>It matches %1.</source>
        <translation>%1と合います。</translation>
    </message>
</context>
<context>
    <name>modori::ui::CardPage</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>modori::ui::Challenges</name>
    <message>
        <source>A friend&apos;s game</source>
        <translation>友だちのゲーム</translation>
    </message>
</context>
<context>
    <name>modori::ui::CodePage</name>
    <message>
        <source>Enter a code</source>
        <translation>コードを入力</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Paste it as it came. Spaces, line breaks and the words around it do no harm.</source>
        <translation>届いたまま貼り付けてください。空白や改行、前後の文章があってもかまいません。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>modori::ui::Commentator</name>
    <message>
        <source>Hint: %1. %2</source>
        <translation>ヒント：%1。%2</translation>
    </message>
</context>
<context>
    <name>modori::ui::Comparison</name>
    <message>
        <source>Play This Line</source>
        <translation>この手順で遊ぶ</translation>
    </message>
    <message>
        <source>Ends at step %L1  ·  %2</source>
        <translation>%L1手目で終了  ·  %2</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>自分のゲームに戻る</translation>
    </message>
    <message>
        <source>The two are level here.</source>
        <translation>この時点では互角です。</translation>
    </message>
    <message>
        <source>%1 is ahead here, by %2.</source>
        <translation>この時点では%1が%2リードしています。</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>%1 と %2 の比較</translation>
    </message>
    <message>
        <source>Fit Both</source>
        <translation>両方を収める</translation>
    </message>
    <message>
        <source>Computing both lines…</source>
        <translation>両方の手順を計算しています…</translation>
    </message>
    <message>
        <source>Pan or zoom either board, and both move.</source>
        <translation>片方を動かすと、両方の盤面が動きます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::ContinuationView</name>
    <message>
        <source>A network match has no other lines to show.</source>
        <translation>ネットワーク対戦では、ほかの手順は見られません。</translation>
    </message>
    <message>
        <source>Go to one of your turns first.</source>
        <translation>先に、あなたの手番へ移動してください。</translation>
    </message>
    <message>
        <source>That would give away what is still hidden. Finish the round first.</source>
        <translation>伏せてある札が分かってしまいます。先にこの局を終えてください。</translation>
    </message>
    <message>
        <source>The advisor is thinking…</source>
        <translation>アドバイザーが考えています…</translation>
    </message>
    <message>
        <source>The advisor&apos;s line</source>
        <translation>アドバイザーの手順</translation>
    </message>
    <message>
        <source>Step of the advisor&apos;s line</source>
        <translation>アドバイザーの手順の位置</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>自分のゲームに戻る</translation>
    </message>
    <message>
        <source>Your line</source>
        <translation>あなたの手順</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次の手：%1</translation>
    </message>
    <message>
        <source>It ends with: %1</source>
        <translation>最後の手：%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>modori::ui::Controller</name>
    <message>
        <source>It is the computer&apos;s turn here. Step forward or back to your own.</source>
        <translation>ここはコンピューターの番です。進むか戻るかして、自分の番にしてください。</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>コンピューターの番です。</translation>
    </message>
    <message>
        <source>This is the past. Go back to now, or ask your friend to take the moves back.</source>
        <translation>これは過去の局面です。現在に戻るか、相手に待ったを頼んでください。</translation>
    </message>
    <message>
        <source>It is your friend&apos;s turn.</source>
        <translation>相手の番です。</translation>
    </message>
    <message>
        <source>A line of play may have at most 2^62 steps.</source>
        <translation>1つの手順は 2^62 手までです。</translation>
    </message>
    <message>
        <source>Generation %L1: %2</source>
        <translation>第%L1世代: %2</translation>
    </message>
    <message>
        <source>Step %L1: %2</source>
        <translation>%L1手目：%2</translation>
    </message>
</context>
<context>
    <name>modori::ui::CurrentGame</name>
    <message>
        <source>This game is open in another window, or cannot be locked. You are playing a copy.</source>
        <translation>このゲームは別のウィンドウで開かれているか、ロックできません。コピーを開きました。</translation>
    </message>
</context>
<context>
    <name>modori::ui::Dailies</name>
    <message>
        <source>Daily challenge, %1</source>
        <translation>今日の挑戦、%1</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>パー：%1</translation>
    </message>
    <message>
        <source>No par: the advisor failed</source>
        <translation>パーなし（アドバイザーも失敗）</translation>
    </message>
    <message>
        <source>Par: …</source>
        <translation>パー：…</translation>
    </message>
    <message>
        <source>The advisor: %1</source>
        <translation>アドバイザー：%1</translation>
    </message>
</context>
<context>
    <name>modori::ui::DailyBar</name>
    <message>
        <source>Daily, %1</source>
        <translation>今日の挑戦 %1</translation>
    </message>
    <message>
        <source>Daily Page</source>
        <translation>今日のページ</translation>
    </message>
    <message>
        <source>Goal met: %1.</source>
        <translation>目標達成：%1。</translation>
    </message>
    <message>
        <source>Goal missed: %1.</source>
        <translation>目標未達：%1。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>The daily challenge. %1</source>
        <translation>今日の挑戦。%1</translation>
    </message>
    <message>
        <source>Goal missed.</source>
        <translation>目標には届きませんでした。</translation>
    </message>
    <message>
        <source>Demo made some of the moves, so this does not count.</source>
        <translation>デモを使ったので、達成にはなりません。</translation>
    </message>
</context>
<context>
    <name>modori::ui::DailyPage</name>
    <message>
        <source>Daily challenges</source>
        <translation>今日の挑戦</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Copied. It gives no move away.</source>
        <translation>コピーしました。手順は含まれません。</translation>
    </message>
    <message>
        <source>Done: %1 of %2</source>
        <translation>達成：%1／%2</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>連続：%1日</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1（補助あり）</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>達成：%1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>星：%1／3</translation>
    </message>
    <message>
        <source>%1 Go back and save it.</source>
        <translation>%1戻って立て直しましょう。</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1、レベル%2</translation>
    </message>
    <message>
        <source>✓ %1: %2</source>
        <translation>✓ %1：%2</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>未達成</translation>
    </message>
</context>
<context>
    <name>modori::ui::Drill</name>
    <message>
        <source>Try Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation>ここから続ける</translation>
    </message>
    <message>
        <source>Learn from My Mistakes</source>
        <translation>間違いから学ぶ</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>より良い手を探しましょう</translation>
    </message>
    <message>
        <source>You played: %1</source>
        <translation>指した手：%1</translation>
    </message>
    <message>
        <source>That line has been deleted.</source>
        <translation>その手順は削除されています。</translation>
    </message>
    <message>
        <source>That is what you played</source>
        <translation>元の手と同じです</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>まだ違います</translation>
    </message>
    <message>
        <source>The advisor&apos;s choice: %1</source>
        <translation>アドバイザーの手：%1</translation>
    </message>
    <message>
        <source>Yes, a best move</source>
        <translation>正解、最善手です</translation>
    </message>
    <message>
        <source>Yes, a good move</source>
        <translation>正解、良い手です</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>より良い手：%1</translation>
    </message>
    <message>
        <source>Found at the first try: %1 of %2.</source>
        <translation>一度で見つけた数：%2問中%1問。</translation>
    </message>
    <message>
        <source>%1 of %2  ·  %3</source>
        <translation>%1 / %2  ·  %3</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>自分のゲームに戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>modori::ui::FamilyPage</name>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>modori::ui::FriendsGamePage</name>
    <message>
        <source>Your friend&apos;s result after %L1 steps: %2</source>
        <translation>友だちの結果（%L1手）：%2</translation>
    </message>
    <message>
        <source>A friend&apos;s game of %1</source>
        <translation>友だちの%1</translation>
    </message>
    <message>
        <source>Race plays the same game, with their board beside yours. If you watch first, your own result counts as helped.</source>
        <translation>「競争」では、相手の盤を横に見ながら同じゲームを遊びます。先に観戦すると、結果は「補助あり」になります。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競争</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
</context>
<context>
    <name>modori::ui::GameOpener</name>
    <message>
        <source>Setting up the game…</source>
        <translation>ゲームを準備しています…</translation>
    </message>
    <message>
        <source>%1 The file is left as it is, and this is a new game.</source>
        <translation>%1 ファイルはそのままにして、新しいゲームを始めました。</translation>
    </message>
    <message>
        <source>Opening the code…</source>
        <translation>コードを開いています…</translation>
    </message>
    <message>
        <source>Saved games (*.modori)</source>
        <translation>保存したゲーム (*.modori)</translation>
    </message>
    <message>
        <source>All that Modori opens</source>
        <translation>Modori で開けるすべてのファイル</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>ゲームを開いています…</translation>
    </message>
    <message>
        <source>Setting the puzzle…</source>
        <translation>パズルを用意しています…</translation>
    </message>
    <message>
        <source>You have played this game before, so this time it counts as helped.</source>
        <translation>このゲームは前に遊んでいるので、今回は「補助あり」になります。</translation>
    </message>
    <message>
        <source>There is no pattern, code or file on the clipboard.</source>
        <translation>クリップボードにパターン、コード、ファイルがありません。</translation>
    </message>
</context>
<context>
    <name>modori::ui::GamePage</name>
    <message>
        <source>Show your hand first.</source>
        <translation>先に手札を表示してください。</translation>
    </message>
</context>
<context>
    <name>modori::ui::GameSaver</name>
    <message>
        <source>Another window has taken this game&apos;s file. You are playing a copy.</source>
        <translation>このゲームのファイルは別のウィンドウが使っています。コピーで続けます。</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>ゲームに名前を付けて保存</translation>
    </message>
    <message>
        <source>Saved games (*.modori)</source>
        <translation>保存したゲーム (*.modori)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>%1 If you quit now, the unsaved moves are lost.</source>
        <translation>%1 いま終了すると、保存していない手は失われます。</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>それでも終了</translation>
    </message>
    <message>
        <source>%1 Your game is kept in memory, and saving will be tried again.</source>
        <translation>%1 ゲームはメモリーに残っています。保存はあとでもう一度試します。</translation>
    </message>
    <message>
        <source>Choose a Folder for the Unsaved Games</source>
        <translation>未保存のゲームを入れるフォルダーを選択</translation>
    </message>
    <message>
        <source>Copies of the unsaved games are in %1.</source>
        <translation>未保存のゲームのコピーは %1 にあります。</translation>
    </message>
</context>
<context>
    <name>modori::ui::GameTile</name>
    <message>
        <source>New Game…</source>
        <translation>新しいゲーム…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>All Games…</source>
        <translation>ゲーム一覧…</translation>
    </message>
    <message>
        <source>Choose a Game…</source>
        <translation>ゲームを選ぶ…</translation>
    </message>
    <message>
        <source>Look Back</source>
        <translation>振り返る</translation>
    </message>
</context>
<context>
    <name>modori::ui::GamesModel</name>
    <message>
        <source>No. %1</source>
        <translation>No. %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>最終プレイ</translation>
    </message>
</context>
<context>
    <name>modori::ui::GoStopBoard</name>
    <message>
        <source>Go!</source>
        <translation>ゴー！</translation>
    </message>
    <message>
        <source>Stop!</source>
        <translation>ストップ！</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Blanks %1</source>
        <translation>空札 %1</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Stop at %1</source>
        <translation>%1点で上がり</translation>
    </message>
    <message>
        <source>Chongtong</source>
        <translation>総統</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>振った札</translation>
    </message>
    <message>
        <source>Go or stop?</source>
        <translation>ゴーかストップか</translation>
    </message>
    <message>
        <source>Bomb?</source>
        <translation>爆弾にしますか</translation>
    </message>
    <message>
        <source>Shake?</source>
        <translation>振りますか</translation>
    </message>
    <message>
        <source>Bomb!</source>
        <translation>爆弾！</translation>
    </message>
    <message>
        <source>Shake!</source>
        <translation>振る！</translation>
    </message>
    <message>
        <source>Just Play It</source>
        <translation>そのまま出す</translation>
    </message>
    <message>
        <source>Put It Back</source>
        <translation>手札に戻す</translation>
    </message>
    <message>
        <source>Four of a month</source>
        <translation>同じ月が四枚</translation>
    </message>
    <message>
        <source>Show them, and win %1 from each opponent at once. Or play a card, and nobody will know.</source>
        <translation>見せれば、すぐに各相手から%1点もらって勝ちです。札を出して続ければ、誰にも知られません。</translation>
    </message>
    <message>
        <source>Chongtong!</source>
        <translation>総統！</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>Two-card bombs</source>
        <translation>二枚爆弾</translation>
    </message>
    <message>
        <source>Spare the empty-handed</source>
        <translation>取り札なしは免除</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ローカルルール</translation>
    </message>
    <message>
        <source>Go-Stop</source>
        <translation>ゴーストップ</translation>
    </message>
    <message>
        <source>Drag a card onto one of the same month to take both. Score enough, then stop and be paid, or go on for more.</source>
        <translation>同じ月の札へドラッグして二枚を取ります。点がたまったら、ストップしてもらうか、ゴーで続けます。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Ppeok ×%1</source>
        <translation>ポック×%1</translation>
    </message>
    <message>
        <source>Go ×%1</source>
        <translation>ゴー×%1</translation>
    </message>
    <message>
        <source>with the cup</source>
        <translation>盃込み</translation>
    </message>
    <message>
        <source>A bomb takes all four, steals chaff and doubles your winnings. You get two blanks.</source>
        <translation>爆弾は4枚とも取ってカスを奪い、勝ったときの点を倍にします。空札を2枚もらえます。</translation>
    </message>
    <message>
        <source>Shaking shows these cards and doubles your winnings. Either way you play %1.</source>
        <translation>振るとこれらの札を見せる代わりに、勝ったときの点が倍になります。どちらでも出すのは%1です。</translation>
    </message>
    <message>
        <source>Korea&apos;s game of steals and dares.</source>
        <translation>奪い合いと度胸の、韓国の花札。</translation>
    </message>
    <message>
        <source>1 pt</source>
        <translation>1点</translation>
    </message>
</context>
<context>
    <name>modori::ui::Guest</name>
    <message>
        <source>Another match is being played at that address.</source>
        <translation>そのアドレスでは別の試合が行われています。</translation>
    </message>
</context>
<context>
    <name>modori::ui::HachiHachiBoard</name>
    <message>
        <source>Sage</source>
        <translation>下げ</translation>
    </message>
    <message>
        <source>Shōbu</source>
        <translation>勝負</translation>
    </message>
    <message>
        <source>Cancel the sage</source>
        <translation>下げを取り消す</translation>
    </message>
    <message>
        <source>End the round, and be paid half of your dekiyaku. The figure is your score for the round.</source>
        <translation>この局を終え、出来役の半額を受け取ります。数字はこの局の得点です。</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>次は%1</translation>
    </message>
    <message>
        <source>then</source>
        <translation>持ち越し</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>親</translation>
    </message>
    <message>
        <source>%1 / 88</source>
        <translation>%1 / 88</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>made, %1 kan</source>
        <translation>成立、%1貫</translation>
    </message>
    <message>
        <source>Sage or shōbu?</source>
        <translation>下げますか、勝負しますか？</translation>
    </message>
    <message>
        <source>You play on for more</source>
        <translation>さらに上を狙います</translation>
    </message>
    <message>
        <source>%1 plays on for more</source>
        <translation>%1はさらに上を狙います</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Shōbu scores</source>
        <translation>勝負したときの得点</translation>
    </message>
    <message>
        <source>Shōbu: Stop</source>
        <translation>勝負（止める）</translation>
    </message>
    <message>
        <source>Sage: Play On</source>
        <translation>下げ（続ける）</translation>
    </message>
    <message>
        <source>Cancel
%1</source>
        <translation>取り消し
%1</translation>
    </message>
    <message>
        <source>Points in a kan</source>
        <translation>1貫の点数</translation>
    </message>
    <message>
        <source>Boar, Deer, Butterflies</source>
        <translation>猪鹿蝶</translation>
    </message>
    <message>
        <source>These three animals are a dekiyaku of 7 kan.</source>
        <translation>この3枚を7貫の出来役にします。</translation>
    </message>
    <message>
        <source>Stack multipliers</source>
        <translation>倍率を重ねる</translation>
    </message>
    <message>
        <source>A round takes the product of its field&apos;s multipliers, and none is carried.</source>
        <translation>場の倍率をすべて掛け合わせ、持ち越しはしません。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ローカルルール</translation>
    </message>
    <message>
        <source>Hachi-Hachi</source>
        <translation>八八</translation>
    </message>
    <message>
        <source>The classic for three: beat 88.</source>
        <translation>88点を競う、3人用の古典。</translation>
    </message>
    <message>
        <source>Drag a card onto one of the same month to take both. Take more than 88 card points, or make a yaku and stop.</source>
        <translation>札を同じ月の札へドラッグすると両方を取れます。88点より多く取るか、役を作って勝負しましょう。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Sage plays on. Without another dekiyaku you get half, when you cancel or the cards run out, and if an opponent stops first you may pay for both.</source>
        <translation>下げると続行です。次の出来役がないまま取り消すか札が尽きると半分になり、相手が先に勝負すると二人分を払うこともあります。</translation>
    </message>
</context>
<context>
    <name>modori::ui::HanaAwaseBoard</name>
    <message>
        <source>%1 pts</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>Yaku %1</source>
        <translation>役 %1</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Fuke</source>
        <translation>フケ</translation>
    </message>
    <message>
        <source>If anyone takes 20 card points or fewer, the round scores nothing and the dealer stays.</source>
        <translation>札の点が20点以下の人がいると、その局は無勝負となり、親は変わりません。</translation>
    </message>
    <message>
        <source>Rain spoils viewing</source>
        <translation>雨流れ</translation>
    </message>
    <message>
        <source>Whoever holds the rain man has no Drinking or viewing yaku.</source>
        <translation>小野道風を取った人には、のみ・花見・月見の役がつきません。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ローカルルール</translation>
    </message>
    <message>
        <source>Hana-awase</source>
        <translation>花合わせ</translation>
    </message>
    <message>
        <source>Every card counts, for two to four.</source>
        <translation>すべての札が点になる、2〜4人の遊び。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Drag a card onto one of the same month to take both, or onto the field. Take valuable cards, and collect scoring sets, called yaku.</source>
        <translation>同じ月の札に重ねると2枚とも取れます。なければ場に出します。点の高い札を取り、役を集めましょう。</translation>
    </message>
</context>
<context>
    <name>modori::ui::HanoiBoard</name>
    <message>
        <source>&amp;Map of All Positions</source>
        <translation>全局面の地図</translation>
    </message>
    <message>
        <source>Peg %1</source>
        <translation>棒%1</translation>
    </message>
    <message>
        <source>Disc %1</source>
        <translation>円盤%1</translation>
    </message>
    <message>
        <source>On peg %1</source>
        <translation>棒%1の上</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>From the bottom: %1</source>
        <translation>下から順に：%1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Fewest possible</source>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>パーフェクト！</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>%1 That is your best yet.</source>
        <translation>%1 自己ベストです。</translation>
    </message>
    <message>
        <source>Next: %1 Discs</source>
        <translation>次へ：円盤%1枚</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Bring every disc to the last peg, in as few moves as you can.</source>
        <translation>できるだけ少ない手数で、すべての円盤を最後の棒へ運びます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>A move takes the top disc of one peg to another. A disc may never rest on a smaller one.</source>
        <translation>1手で、棒のいちばん上の円盤を別の棒へ移します。小さい円盤の上には置けません。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Drag a disc, click two pegs, or press their numbers. The map shows every position of a small tower, and the way that you have come.</source>
        <translation>円盤をドラッグするか、棒を2本クリックするか、棒の番号を押します。地図には、小さな塔のすべての局面と、たどってきた道が表示されます。</translation>
    </message>
    <message>
        <source>A tip</source>
        <translation>コツ</translation>
    </message>
    <message>
        <source>To move a tower, first move all but its largest disc to the spare peg. Three pegs take 7 moves for three discs, and each further disc doubles that and adds one.</source>
        <translation>塔を移すには、まず最大の円盤以外を空いている棒へ移します。棒3本なら円盤3枚で7手、1枚増えるごとに手数は2倍より1手多くなります。</translation>
    </message>
    <message>
        <source>scrambled</source>
        <translation>ばらばら</translation>
    </message>
    <message>
        <source>★ %L1</source>
        <translation>★ %L1</translation>
    </message>
    <message>
        <source>%1 / %L2</source>
        <translation>%1 / %L2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Your best result / the fewest moves possible. A star is a perfect game.</source>
        <translation>自己ベスト / 最少手数です。星はパーフェクトの印です。</translation>
    </message>
    <message>
        <source>1 disc</source>
        <translation>1枚</translation>
    </message>
    <message>
        <source>%1 discs</source>
        <translation>%1枚</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>棒</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>3本</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>4本</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>最初の配置</translation>
    </message>
    <message>
        <source>One tower</source>
        <translation>1つの塔</translation>
    </message>
    <message>
        <source>Scrambled</source>
        <translation>ばらばら</translation>
    </message>
    <message>
        <source>Tower of Hanoi</source>
        <translation>ハノイの塔</translation>
    </message>
    <message>
        <source>Move the tower, a disc at a time.</source>
        <translation>円盤を1枚ずつ動かして、塔を移そう。</translation>
    </message>
    <message>
        <source>Move the whole tower to the last peg. A disc may never rest on a smaller one. Drag the top disc, click two pegs, or press their numbers.</source>
        <translation>塔をまるごと最後の棒へ移します。小さい円盤の上には置けません。いちばん上の円盤をドラッグするか、棒を2本クリックするか、棒の番号を押してください。</translation>
    </message>
    <message>
        <source>Moves remaining</source>
        <translation>残り手数</translation>
    </message>
    <message>
        <source>A tower that ran out of moves.</source>
        <translation>あと少し、手数が足りなかった塔。</translation>
    </message>
    <message>
        <source>Seven moves were enough, but one of them went astray.</source>
        <translation>7手で足りるはずが、1手を無駄にしました。</translation>
    </message>
    <message>
        <source>The middle disc needs the last peg, so the small one must keep off it. Drag each disc where the arrow points.</source>
        <translation>最後の棒には中くらいの円盤を置くので、小さい円盤は別の棒へよけます。矢印のとおりにドラッグしてください。</translation>
    </message>
    <message>
        <source>A perfect tower, on the wrong peg. The graph of moves remaining falls with every good move: find where it first does not.</source>
        <translation>塔は完璧ですが、棒が違います。残り手数のグラフは良い手のたびに下がります。最初に下がらなかった所を探しましょう。</translation>
    </message>
    <message>
        <source>Gather six discs on the last peg.</source>
        <translation>6枚の円盤を最後の棒に集める。</translation>
    </message>
    <message>
        <source>A perfect tower: not one move wasted</source>
        <translation>一手の無駄もない、見事な塔です</translation>
    </message>
    <message>
        <source>The tower stands, after %L1 moves</source>
        <translation>%L1手で塔が完成しました</translation>
    </message>
    <message>
        <source>It cannot be done in fewer moves than your %L1.</source>
        <translation>%L1手。これより少ない解き方はありません。</translation>
    </message>
    <message>
        <source>You took %L1 moves. It can be done in %L2.</source>
        <translation>%L1手でした。最少は%L2手です。</translation>
    </message>
</context>
<context>
    <name>modori::ui::HanoiHand</name>
    <message>
        <source>Peg %1</source>
        <translation>棒%1</translation>
    </message>
</context>
<context>
    <name>modori::ui::HelpPage</name>
    <message>
        <source>Rules and help</source>
        <translation>ルールとヘルプ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>印</translation>
    </message>
    <message>
        <source>A diamond is a gain, a flag a stage reached, a cross a loss, and a twig a fork. A triangle is a turning point of the review, an eye a cheat&apos;s trick, and a ribbon your own bookmark. Point at one to read it.</source>
        <translation>ひし形は得点、旗は節目、ばつ印は失敗、小枝は分岐です。三角は振り返りの勝負どころ、目はイカサマ、リボンは自分で挟んだしおりです。カーソルを合わせると説明が出ます。</translation>
    </message>
    <message>
        <source>Hint, Demo and Review</source>
        <translation>ヒント、デモ、振り返り</translation>
    </message>
    <message>
        <source>Library and records</source>
        <translation>ライブラリと戦績</translation>
    </message>
    <message>
        <source>Every game is saved as you play, and is found in the library. A finished game enters the records once. It is clean if it had no new move in the past, no hint and no demo.</source>
        <translation>ゲームは自動で保存され、ライブラリに並びます。終えたゲームは一度だけ戦績に入ります。過去での指し直し、ヒント、デモのどれも使わなければ「自力」です。</translation>
    </message>
    <message>
        <source>The slider along the bottom is every moment of the game. Drag it, or hold {rewind}, and the board follows. Turn the wheel over it to zoom. Going back never changes your luck.</source>
        <translation>下のスライダーで、ゲームのどの時点にも戻れます。ドラッグするか {rewind} を押し続けると、盤面もその時点に戻ります。スライダーの上でホイールを回すと拡大できます。戻っても、次に出る札やタイルは変わりません。</translation>
    </message>
    <message>
        <source>The advisor sees only what you see. Hint shows its move, Demo lets it play, and Show Me plays its line beside yours. Review grades each of your moves by the chance that it gave up, and lets you try the costliest again.</source>
        <translation>アドバイザーは、あなたと同じ情報だけで考えます。「ヒント」はおすすめの手を示し、「デモ」は代わりに指し、「お手本」はおすすめの手順をあなたの手順と並べて再生します。振り返りは、見込みをどれだけ下げたかで一手ずつ採点します。損の大きかった手は、やり直すこともできます。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Each is a game that went wrong. Go back and play on so that the goal is met. Chance never rerolls, so what you saw in the bad future will come again. Going back further than the last chance costs a star, as does each hint, or more tries than the level&apos;s number. Your rating chooses the next level, and your own worst moves come back on later days.</source>
        <translation>どれも失敗に終わったゲームです。戻って指し直し、目標を達成してください。戻っても運は変わらないので、一度見た札やタイルは同じ順で出ます。最後のチャンスより前まで戻ったとき、ヒントを使ったとき、レベルの数より多く試したときは、それぞれ星が1つ減ります。次のレベルはレーティングで決まり、自分の悪手も後日パズルになって戻ってきます。</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>今日の挑戦</translation>
    </message>
    <message>
        <source>Five games and a puzzle that are the same for everyone on one date. One tick on the day itself keeps your streak, and the calendar opens past days.</source>
        <translation>毎日、全員に同じ5つのゲームと1つのパズルが出題されます。当日に1つ達成すれば連続記録が続きます。過去の日はカレンダーから遊べます。</translation>
    </message>
    <message>
        <source>Three Rewinds</source>
        <translation>三度戻り</translation>
    </message>
    <message>
        <source>A ranked way to play. Looking back is free, and so is making your old moves again. A new move anywhere but after your newest costs one of three tokens, and milestones earn more.</source>
        <translation>戦績が別に記録される遊び方です。見返すことも、同じ手を指し直すことも自由です。最新の手の続き以外で新しい手を指すと、3回ある巻き戻しのうち1回を使います。節目に達すると回数が増えます。</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>競争</translation>
    </message>
    <message>
        <source>Enter a friend&apos;s code, press Race under Lines, or choose Race Against the Advisor. You play the same game, and their board keeps step beside yours.</source>
        <translation>友だちのコードを入力するか、「手順」の「競争」を押すか、「アドバイザーと競争」を選びます。同じゲームを遊び、相手の盤が横で同じ手数だけ進みます。</translation>
    </message>
    <message>
        <source>A move made in the past starts a new line, and the old one is kept. Lines shows them all: click one to go there, name it, or compare two side by side. History → Save as Animation makes a GIF of one.</source>
        <translation>過去の局面で指すと新しい手順が始まり、元の手順も残ります。「手順」にはそのすべてが並びます。クリックして移動したり、名前を付けたり、2つを並べて比べたりできます。「履歴」→「アニメーションとして保存」で GIF にできます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::HomePage</name>
    <message>
        <source>Every game has a timeline. Go back to any moment and try something else.</source>
        <translation>どのゲームにもタイムラインがあります。好きな場面に戻って、別の手を試しましょう。</translation>
    </message>
</context>
<context>
    <name>modori::ui::Host</name>
    <message>
        <source>The setting network/listen is not an address of this computer.</source>
        <translation>設定 network/listen は、このコンピューターのアドレスではありません。</translation>
    </message>
    <message>
        <source>Cannot listen for a guest: %1.</source>
        <translation>ゲストの接続を待ち受けられません：%1。</translation>
    </message>
    <message>
        <source>A caller was turned away. %1</source>
        <translation>接続を1件断りました。%1</translation>
    </message>
</context>
<context>
    <name>modori::ui::JoinPage</name>
    <message>
        <source>Join a friend&apos;s match</source>
        <translation>友だちの試合に参加</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Your friend chooses Host in the Game menu, and is shown an address and a code.</source>
        <translation>友だちが「ゲーム」メニューでホストを選ぶと、アドレスとコードが表示されます。</translation>
    </message>
    <message>
        <source>Join code</source>
        <translation>参加コード</translation>
    </message>
    <message>
        <source>The link is not encrypted, and the host&apos;s computer knows all the cards.</source>
        <translation>通信は暗号化されません。また、ホストのコンピューターはすべての札を知っています。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Nobody answers at that address. Check it, and that your friend is hosting.</source>
        <translation>そのアドレスから応答がありません。アドレスと、友だちがホスト中かどうかを確かめてください。</translation>
    </message>
    <message>
        <source>Enter the join code.</source>
        <translation>参加コードを入力してください。</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47311.</source>
        <translation>アドレスは 192.168.1.20:47311 のような形です。</translation>
    </message>
    <message>
        <source>Calling the host…</source>
        <translation>ホストに接続しています…</translation>
    </message>
</context>
<context>
    <name>modori::ui::JourneyBar</name>
    <message>
        <source>Journey %1 of %2</source>
        <translation>旅 %1/%2</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Demo has played, so the journey does not go on.</source>
        <translation>デモが打った対局では、旅は先へ進みません。</translation>
    </message>
    <message>
        <source>Win this match to go on with the journey.</source>
        <translation>この対局に勝つと、旅が先へ進みます。</translation>
    </message>
    <message>
        <source>The journey is complete!</source>
        <translation>旅を終えました！</translation>
    </message>
    <message>
        <source>Stage %1 of the journey is won.</source>
        <translation>旅の%1番目に勝ちました。</translation>
    </message>
    <message>
        <source>Your prize: %1.</source>
        <translation>ごほうびは「%1」です。</translation>
    </message>
    <message>
        <source>On with the Journey</source>
        <translation>旅を続ける</translation>
    </message>
</context>
<context>
    <name>modori::ui::JourneyPage</name>
    <message>
        <source>Stages</source>
        <translation>旅の道のり</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>ごほうび</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Win %1 first.</source>
        <translation>まず%1に勝ってください。</translation>
    </message>
    <message>
        <source>Win the match to go on.</source>
        <translation>勝つと先へ進みます。</translation>
    </message>
    <message>
        <source>Won without help.</source>
        <translation>自力で勝ちました。</translation>
    </message>
    <message>
        <source>Won with help. A win with no rewind or hint earns a star.</source>
        <translation>助けを借りて勝ちました。巻き戻しもヒントもなしで勝つと星がつきます。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>%1: win %2 for it.</source>
        <translation>「%1」は%2に勝つともらえます。</translation>
    </message>
    <message>
        <source>Win the match to go on. Its prize is the %1.</source>
        <translation>勝つと先へ進み、「%1」がもらえます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>modori::ui::Journeys</name>
    <message>
        <source>The line in which you made it has been deleted from this game.</source>
        <translation>その役を作った手順は、この対局から削除されています。</translation>
    </message>
</context>
<context>
    <name>modori::ui::KeysPage</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべて元に戻す</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>「%1」の新しいキーを押してください。Esc で元のままにします。</translation>
    </message>
    <message>
        <source>Tab moves the focus, Enter confirms and Esc lets go. Those three cannot be changed.</source>
        <translation>Tab でフォーカスを移動、Enter で決定、Esc で取り消しです。この3つは変更できません。</translation>
    </message>
    <message>
        <source>%1 is already the key for “%2”. Change that one first.</source>
        <translation>%1 はすでに「%2」のキーです。先にそちらを変更してください。</translation>
    </message>
</context>
<context>
    <name>modori::ui::KoiKoiBoard</name>
    <message>
        <source>Koi-Koi!</source>
        <translation>こいこい！</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>勝負</translation>
    </message>
    <message>
        <source>Ikasama!</source>
        <translation>イカサマ！</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>認める</translation>
    </message>
    <message>
        <source>Show the Trick</source>
        <translation>種明かし</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Capture cards that make scoring sets, called yaku, and have more points when the last round ends.</source>
        <translation>札を取って「役」を作り、最後の局が終わったときに相手より多くの点を持っていれば勝ちです。</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>札</translation>
    </message>
    <message>
        <source>There are twelve months of four cards, each month with its own plant. A card is a bright, an animal, a ribbon or chaff. The Yaku Guide at the table shows them all, with every yaku.</source>
        <translation>札は12か月に4枚ずつあり、月ごとに草花が決まっています。どの札も光・タネ・短冊・カスのいずれかです。「役の一覧」で、すべての札と役を見られます。</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>手番の流れ</translation>
    </message>
    <message>
        <source>Play a card from your hand, and then one is turned from the stock. Each captures a field card of its own month, or else stays on the field. With two matches you choose one, and with three you take them all.</source>
        <translation>手札を1枚出すと、続いて山札が1枚めくられます。どちらも同じ月の場札を取り、なければ場に残ります。合う札が2枚なら1枚を選び、3枚ならすべて取ります。</translation>
    </message>
    <message>
        <source>Koi-koi or stop?</source>
        <translation>こいこいしますか？</translation>
    </message>
    <message>
        <source>When your yaku grow, you may stop and score them, or call koi-koi and play on for more. Only the player who stops scores, so a call is a risk. The winner of a round deals the next.</source>
        <translation>役ができたり伸びたりしたら、勝負して得点するか、こいこいして続けるかを選びます。得点するのは勝負した人だけなので、こいこいは賭けです。局の勝者が次の親になります。</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>In Standard, 7 points or more are doubled, and doubled again if the other player has called. In Stakes, both start with 30 and the loser pays, and your own calls raise the score.</source>
        <translation>標準ルールでは7点以上で倍になり、相手がこいこいしていればさらに倍です。持ち点ルールでは30点ずつで始めて敗者が支払い、自分のこいこいで得点が上がります。</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>イカサマ師</translation>
    </message>
    <message>
        <source>Kitsune, Tanuki and Tengu each have one trick a round, and a tell that also comes by chance. Call Ikasama on your next turn: if you are right, the round is yours for 6 points; if not, the cheat gets 3.</source>
        <translation>きつね、たぬき、天狗は一局に一度イカサマをします。そのとき癖が出ますが、何もしていないのに出ることもあります。次の自分の番に「イカサマ！」と指摘して、当たれば6点でその局の勝ち、外れれば相手に3点が入ります。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Drag a card onto its match or onto the field, or click both. Left and Right choose a card, and Enter plays it.</source>
        <translation>札を、合う札か場へドラッグするか、両方をクリックします。左右キーで札を選び、Enter で出すこともできます。</translation>
    </message>
    <message>
        <source>Koi-Koi</source>
        <translation>こいこい</translation>
    </message>
    <message>
        <source>Match flower cards by their month.</source>
        <translation>花札を月で合わせよう。</translation>
    </message>
    <message>
        <source>Drag a card onto one of the same month to take both, or onto the field. Collect a scoring set, a yaku; then stop, or call koi-koi and play on for more.</source>
        <translation>札を同じ月の札へドラッグすると2枚とも取れます。合わなければ場に置きます。「役」ができたら、勝負するか、こいこいしてさらに上を狙いましょう。</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>A trick</source>
        <translation>イカサマ</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Koi-koi!</source>
        <translation>こいこい！</translation>
    </message>
    <message>
        <source>Koi-koi ×%1</source>
        <translation>こいこい ×%1</translation>
    </message>
    <message>
        <source>A round that you could have won.</source>
        <translation>勝てたはずの一局。</translation>
    </message>
    <message>
        <source>Click the sake cup, not the ribbon. With your curtain it makes a scoring set, a yaku. Then stop.</source>
        <translation>短冊ではなく盃をクリックします。幕と合わせて役になるので、そこで勝負しましょう。</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>%1点差の勝ち</translation>
    </message>
    <message>
        <source>lost by %1</source>
        <translation>%1点差の負け</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>The card on the stock is the one that comes next.</source>
        <translation>山札の上に見えるのが次の札です。</translation>
    </message>
    <message>
        <source>Boar, deer and butterflies make a yaku, and the deer stayed in your hand. Go back, and drag it onto the card of its month.</source>
        <translation>猪・鹿・蝶で役になるのに、鹿が手札に残りました。戻って、鹿を同じ月の札へドラッグしましょう。</translation>
    </message>
    <message>
        <source>Call the last turn a trick. Right wins the round for %1 points; wrong gives %2 away.</source>
        <translation>いまの手をイカサマだと指摘します。当たれば%1点でこの局の勝ち、外れれば%2点を渡します。</translation>
    </message>
    <message>
        <source>+ cup</source>
        <translation>＋盃</translation>
    </message>
    <message>
        <source>You play on for more</source>
        <translation>さらに上を狙います</translation>
    </message>
    <message>
        <source>%1 plays on for more</source>
        <translation>%1はさらに上を狙います</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>イカサマの種</translation>
    </message>
    <message>
        <source>This is the moment before it, in slow motion and with the cards face up.</source>
        <translation>その直前の場面を、札を表にしてゆっくり見せています。</translation>
    </message>
    <message>
        <source>Back to the Result</source>
        <translation>結果に戻る</translation>
    </message>
    <message>
        <source>You left the sake cup, and Suzume won with it.</source>
        <translation>盃を残したため、すずめに取られて負けました。</translation>
    </message>
    <message>
        <source>Drag a card to the field. Suzume takes the dearest cards, and always stops.</source>
        <translation>札を場へドラッグします。すずめは高い札から取り、役ができれば必ず上がります。</translation>
    </message>
    <message>
        <source>Journey and album</source>
        <translation>旅と役の帳面</translation>
    </message>
    <message>
        <source>The journey is twelve matches, each with its host and house rule, and earns mats and card backs. The album keeps every yaku that you make, and opens its game at that moment.</source>
        <translation>旅は十二の対局で、それぞれ相手と決まりが違い、敷物や札の裏柄がもらえます。役の帳面には作った役がすべて残り、その場面を開けます。</translation>
    </message>
    <message>
        <source>Beat Tsuru, a master, over three rounds.</source>
        <translation>名人のつるに三局勝負で勝ちましょう。</translation>
    </message>
    <message>
        <source>That turn was honest</source>
        <translation>濡れ衣でした</translation>
    </message>
    <message>
        <source>%1 gets %2, and play goes on.</source>
        <translation>%1に%2が入り、対局は続きます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LessonStrip</name>
    <message>
        <source>End Guide</source>
        <translation>案内を終える</translation>
    </message>
</context>
<context>
    <name>modori::ui::LibraryPage</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search titles, setups, results and dates</source>
        <translation>題名、設定、結果、日付で検索</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>This cannot be undone. The game&apos;s result stays in the records.</source>
        <translation>元には戻せません。ゲームの結果は戦績に残ります。</translation>
    </message>
    <message>
        <source>Every game that you play is kept here.</source>
        <translation>遊んだゲームはすべてここに残ります。</translation>
    </message>
    <message>
        <source>Games shown: %L1 of %L2</source>
        <translation>%L2件中%L1件を表示</translation>
    </message>
    <message>
        <source>Export the Game</source>
        <translation>ゲームを書き出す</translation>
    </message>
    <message>
        <source>Saved games (*.modori)</source>
        <translation>保存したゲーム (*.modori)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeAboutPanel</name>
    <message>
        <source>About</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Comments of more than %1 bytes cannot be edited or kept here.</source>
        <translation>%1バイトを超えるコメントは、ここでは編集も保存もできません。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeBoard</name>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>セル数</translation>
    </message>
    <message>
        <source>Only here</source>
        <translation>こちらだけ</translation>
    </message>
    <message>
        <source>Let go to place it</source>
        <translation>離すと配置します</translation>
    </message>
    <message>
        <source>Click to place, Shift+click for more, Esc to let go</source>
        <translation>クリックで配置、Shift+クリックで連続配置、Esc で中止</translation>
    </message>
    <message>
        <source>Drag to draw cells, or press %1 for a random fill.</source>
        <translation>ドラッグでセルを描くか、%1 でランダムに埋めましょう。</translation>
    </message>
    <message>
        <source>All life is out of sight. Press %1 to find it.</source>
        <translation>生きたセルはすべて画面の外です。%1 で探せます。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>セル %1, %2</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>There is none. Draw some cells, and watch what becomes of them.</source>
        <translation>目的はありません。セルを描いて、その行く末を眺めましょう。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Each cell has eight neighbours. In every generation an empty cell with exactly three live neighbours is born, a live one with two or three survives, and all others die. Other rules and bounded boards are in the side panel.</source>
        <translation>どのセルも8つのセルと隣り合っています。世代ごとに、周りに生きたセルがちょうど3つあれば誕生し、2つか3つなら生き残り、ほかはすべて死にます。ほかのルールや有限の盤は、サイドパネルで選べます。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Drag to draw, turn the wheel or pinch to zoom, scroll with two fingers to look around, and press Space to run. With the keyboard alone, Alt and the arrows move a cursor from cell to cell, and Enter draws or selects there.</source>
        <translation>ドラッグで描き、ホイールやピンチで拡大縮小し、2本指のスクロールで見回し、Space で動かします。キーボードだけなら、Alt と矢印キーでカーソルを1セルずつ動かし、Enter で描いたり選択したりします。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>The side panel has the classics: drag one onto the board. A pattern file opens when it is dropped on the window.</source>
        <translation>サイドパネルに有名なパターンがそろっています。盤へドラッグしてください。パターンのファイルは、ウィンドウにドロップすると開きます。</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>最初の配置</translation>
    </message>
    <message>
        <source>The classic patterns do their tricks under Conway&apos;s rule.</source>
        <translation>有名なパターンが本来の動きをするのは、コンウェイのルールのときです。</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>空の盤</translation>
    </message>
    <message>
        <source>Glider gun: fires for ever</source>
        <translation>グライダー銃：撃ち続ける</translation>
    </message>
    <message>
        <source>Glider: crawls diagonally</source>
        <translation>グライダー：斜めに進む</translation>
    </message>
    <message>
        <source>Spaceship: flies straight</source>
        <translation>宇宙船：まっすぐ飛ぶ</translation>
    </message>
    <message>
        <source>Pulsar: repeats every 3</source>
        <translation>パルサー：周期3</translation>
    </message>
    <message>
        <source>Pentadecathlon: repeats every 15</source>
        <translation>ペンタデカスロン：周期15</translation>
    </message>
    <message>
        <source>R-pentomino: five cells, long chaos</source>
        <translation>R ペントミノ：5セルから長く続く混沌</translation>
    </message>
    <message>
        <source>Acorn: seven cells, a forest</source>
        <translation>どんぐり：7セルから森へ</translation>
    </message>
    <message>
        <source>Board and edges</source>
        <translation>盤と端</translation>
    </message>
    <message>
        <source>Nothing lives beyond a wall. What leaves by an edge that wraps comes back opposite.</source>
        <translation>壁の外にセルは生まれません。つながった端から出たものは、反対側から戻ってきます。</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>Walled, 48 × 32</source>
        <translation>壁あり、48 × 32</translation>
    </message>
    <message>
        <source>Walled, 112 × 64</source>
        <translation>壁あり、112 × 64</translation>
    </message>
    <message>
        <source>Edges wrap, 48 × 32</source>
        <translation>端がつながる、48 × 32</translation>
    </message>
    <message>
        <source>Edges wrap, 112 × 64</source>
        <translation>端がつながる、112 × 64</translation>
    </message>
    <message>
        <source>Klein bottle, 48 × 32</source>
        <translation>クラインの壺、48 × 32</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>B lists the numbers of neighbours with which a cell is born, S those with which it survives.</source>
        <translation>B はセルが誕生する条件、S は生き残る条件で、どちらも周りの生きたセルの数です。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>ライフゲーム</translation>
    </message>
    <message>
        <source>Draw a few cells and watch them live.</source>
        <translation>セルを描いて、その一生を眺めよう。</translation>
    </message>
    <message>
        <source>A cell is born with three neighbours and survives with two or three; round ones are about to die. Drag to draw, press Space to run, and turn the wheel to zoom.</source>
        <translation>セルは、周りに生きたセルが3つあると誕生し、2つか3つで生き残ります。丸いセルは次に死にます。ドラッグで描き、Space で動かし、ホイールで拡大縮小します。</translation>
    </message>
    <message>
        <source>Life patterns</source>
        <translation>ライフゲームのパターン</translation>
    </message>
    <message>
        <source>A pattern that would not die.</source>
        <translation>消えてくれないパターン。</translation>
    </message>
    <message>
        <source>The pattern became a block, which mends itself.</source>
        <translation>パターンは、欠けても元に戻るブロックになりました。</translation>
    </message>
    <message>
        <source>These three cells give birth to the fourth. Click the marked one: two cannot live on alone.</source>
        <translation>この3つから4つ目が生まれます。印のセルをクリックしてください。2つだけでは生き残れません。</translation>
    </message>
    <message>
        <source>A cell needs two or three neighbours to live, and three to be born. Find the last moment when the pattern is a thin chain, and cut it.</source>
        <translation>セルは隣が2つか3つで生き残り、3つで生まれます。パターンが細い鎖になっている最後の瞬間を探して、断ち切りましょう。</translation>
    </message>
    <message>
        <source>Click one cell to add or remove it, and the pattern runs on. Round cells are about to die.</source>
        <translation>セルを1つクリックして足すか消すと、続きが動きます。丸いセルは次に死にます。</translation>
    </message>
    <message>
        <source>%1 more alive</source>
        <translation>%1個増</translation>
    </message>
    <message>
        <source>%1 fewer alive</source>
        <translation>%1個減</translation>
    </message>
    <message>
        <source>Change one cell at generation 0, so that more live at %1.</source>
        <translation>第0世代でセルを1つ変え、第%1世代の数を増やす。</translation>
    </message>
    <message>
        <source>Drawing: %1</source>
        <translation>描く状態：%1</translation>
    </message>
    <message>
        <source>Tracing the trail. Press %1 to stop.</source>
        <translation>軌跡を計算中です。%1 で中止します。</translation>
    </message>
    <message>
        <source>Moved by %L1, %L2</source>
        <translation>移動量 %L1, %L2</translation>
    </message>
    <message>
        <source>History</source>
        <translation>ヒストリー</translation>
    </message>
    <message>
        <source>Trail shows every cell that has lived since the last edit. Under Rules, History makes the trail part of the pattern, and adds marks and walls: choose one from the palette, or by its number, and draw. A live cell beside a wall dies.</source>
        <translation>「軌跡」は、最後の編集以降に生きたことのあるセルをすべて表示します。「ルール」でヒストリーを選ぶと、軌跡がパターンの一部になり、印と壁も使えます。パレットか数字キーで選んで描いてください。壁の隣の生きたセルは死にます。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>パターンを作る</translation>
    </message>
    <message>
        <source>Edits are the squares on the timeline. Press E to return to the last. Drag a selection or move it with the arrows, and press A to advance it alone by a generation. Shift+N sets the size of a step.</source>
        <translation>タイムラインの四角は編集です。E で最後の編集に戻ります。選択範囲はドラッグか矢印キーで動かせ、A でそこだけ1世代進みます。Shift+N でステップ幅を決めます。</translation>
    </message>
    <message>
        <source>Stamps and folders</source>
        <translation>スタンプとフォルダー</translation>
    </message>
    <message>
        <source>Keep as a Stamp, in the Board menu, puts the selection among your own patterns. The list above the patterns turns to those, or to any folder of pattern files.</source>
        <translation>メニューの「スタンプにする」で、選択範囲を自分のパターンに加えられます。パターンの上のリストで、スタンプや好きなフォルダーに切り替えられます。</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Under About, Identify says what the pattern or the selection is, or when it settles and what it leaves. The name and the comments below it can be edited.</source>
        <translation>「情報」の「判定」は、パターンや選択範囲が何なのか、いつ安定して何が残るのかを調べます。その下の名前とコメントは編集できます。</translation>
    </message>
    <message>
        <source>More states</source>
        <translation>多状態のルール</translation>
    </message>
    <message>
        <source>Rules also has Brian&apos;s Brain, Star Wars, Bosco&apos;s rule and WireWorld, and the last of the classics are made for them. A rule file is found beside its pattern, or in your rules folder.</source>
        <translation>「ルール」には、ブライアンの脳、スター・ウォーズ、ボスコのルール、ワイヤワールドもあり、定番パターンの最後にその例があります。ルールファイルは、パターンと同じフォルダーか、自分のルールフォルダーから読み込みます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeBuildingCommands</name>
    <message>
        <source>Under this rule the whole board flashes, so no part of it can advance alone.</source>
        <translation>このルールでは盤全体が明滅するため、一部だけを進めることはできません。</translation>
    </message>
    <message>
        <source>Paste as Or: cells are added to those that are there.</source>
        <translation>OR で貼り付け: 今あるセルに加えます。</translation>
    </message>
    <message>
        <source>Paste as Xor: where two cells meet, neither lives.</source>
        <translation>XOR で貼り付け: 重なったセルは消えます。</translation>
    </message>
    <message>
        <source>Paste as Copy: the whole rectangle is replaced.</source>
        <translation>上書きで貼り付け: 長方形全体を置き換えます。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>ステップ幅 %1</translation>
    </message>
    <message>
        <source>paste as Xor</source>
        <translation>XOR で貼り付け</translation>
    </message>
    <message>
        <source>paste as Copy</source>
        <translation>上書きで貼り付け</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeCommands</name>
    <message>
        <source>That cell is off the board.</source>
        <translation>そのセルは盤の外です。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeDialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeEditor</name>
    <message>
        <source>Copied as RLE.</source>
        <translation>RLE としてコピーしました。</translation>
    </message>
    <message>
        <source>There is no pattern on the clipboard.</source>
        <translation>クリップボードにパターンがありません。</translation>
    </message>
    <message>
        <source>Turned, the selection would not fit on the board.</source>
        <translation>回転すると、選択範囲が盤に収まりません。</translation>
    </message>
    <message>
        <source>Nothing lives in the selection.</source>
        <translation>選択範囲に生きたセルがありません。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeFateWatcher</name>
    <message>
        <source>All life has died</source>
        <translation>すべて死滅しました</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeFillDialog</name>
    <message>
        <source>Random fill</source>
        <translation>ランダムに埋める</translation>
    </message>
    <message>
        <source>Later fills are made the same way.</source>
        <translation>次からも同じ条件で埋めます。</translation>
    </message>
    <message>
        <source>Density in percent</source>
        <translation>密度(パーセント)</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称性</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>対称性なし</translation>
    </message>
    <message>
        <source>Half turn (C2)</source>
        <translation>180度回転 (C2)</translation>
    </message>
    <message>
        <source>Quarter turn (C4)</source>
        <translation>90度回転 (C4)</translation>
    </message>
    <message>
        <source>One mirror (D2)</source>
        <translation>鏡映1本 (D2)</translation>
    </message>
    <message>
        <source>Two mirrors (D4)</source>
        <translation>鏡映2本 (D4)</translation>
    </message>
    <message>
        <source>Four mirrors (D8)</source>
        <translation>鏡映4本 (D8)</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>埋める</translation>
    </message>
    <message>
        <source>% alive</source>
        <translation>% が生存</translation>
    </message>
    <message>
        <source>The density is a whole number from 0 to 100.</source>
        <translation>密度は 0 から 100 の整数です。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeFolderModel</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>Stamp %1</source>
        <translation>スタンプ %1</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeGenerationSeeker</name>
    <message>
        <source>This game began after that generation.</source>
        <translation>このゲームは、その世代より後に始まっています。</translation>
    </message>
    <message>
        <source>A game lasts at most 2^62 generations.</source>
        <translation>1つのゲームは 2^62 世代までです。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeGoToDialog</name>
    <message>
        <source>Go to generation</source>
        <translation>指定の世代へ</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>1,000,000, 1e9, 2^30, +100 or -100. For a cell: x, y.</source>
        <translation>1,000,000、1e9、2^30、+100、-100。セルへは x, y。</translation>
    </message>
    <message>
        <source>That is not a whole number such as 500 or +1e9, nor a cell such as 12, -5.</source>
        <translation>500 や +1e9 のような整数か、12, -5 のようなセルを入力してください。</translation>
    </message>
    <message>
        <source>To the cell at x %L1, y %L2.</source>
        <translation>x %L1、y %L2 のセルへ移動します。</translation>
    </message>
    <message>
        <source>To generation %1. For a cell: x, y with a space.</source>
        <translation>第%1世代へ移動します。セルなら「x, y」と空白を入れます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeIdentifier</name>
    <message>
        <source>What is it, and what becomes of it?</source>
        <translation>これは何で、この先どうなる？</translation>
    </message>
    <message>
        <source>Copy the apgcode</source>
        <translation>apgcodeをコピー</translation>
    </message>
    <message>
        <source>The selection alone, from generation %1</source>
        <translation>選択範囲のみ、第%1世代から</translation>
    </message>
    <message>
        <source>From generation %1</source>
        <translation>第%1世代から</translation>
    </message>
    <message>
        <source>Running it…</source>
        <translation>調べています…</translation>
    </message>
    <message>
        <source>Identify the Selection</source>
        <translation>選択範囲を判定</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>勝負</translation>
    </message>
    <message>
        <source>Other kinds: %1</source>
        <translation>ほか%1種類</translation>
    </message>
    <message>
        <source>The board has been changed since.</source>
        <translation>その後、盤面が変更されています。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeInput</name>
    <message>
        <source>Look left</source>
        <translation>左を見る</translation>
    </message>
    <message>
        <source>One cell left</source>
        <translation>1セル左へ</translation>
    </message>
    <message>
        <source>Look right</source>
        <translation>右を見る</translation>
    </message>
    <message>
        <source>One cell right</source>
        <translation>1セル右へ</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>上を見る</translation>
    </message>
    <message>
        <source>One cell up</source>
        <translation>1セル上へ</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>下を見る</translation>
    </message>
    <message>
        <source>One cell down</source>
        <translation>1セル下へ</translation>
    </message>
    <message>
        <source>Zoom in to draw.</source>
        <translation>描くには拡大してください。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeLibraryModel</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>Found by %1, %2</source>
        <translation>発見：%1（%2年）</translation>
    </message>
    <message>
        <source>Found by %1</source>
        <translation>発見：%1</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeLibraryPanel</name>
    <message>
        <source>New Game with This</source>
        <translation>これで新しいゲーム</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Search patterns</source>
        <translation>パターンを検索</translation>
    </message>
    <message>
        <source>No pattern matches. Try a name, a discoverer, or a kind such as “gun”.</source>
        <translation>一致するパターンがありません。名前や発見者、「銃」などの種類で探してみてください。</translation>
    </message>
    <message>
        <source>Only %1 of the files in this folder are listed.</source>
        <translation>このフォルダーのファイルのうち%1個だけを表示しています。</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>ファイルを読み込んでいます…</translation>
    </message>
    <message>
        <source>Looking through the folder…</source>
        <translation>フォルダーを調べています…</translation>
    </message>
    <message>
        <source>No file&apos;s name matches.</source>
        <translation>名前が一致するファイルはありません。</translation>
    </message>
    <message>
        <source>Select some cells, and press + below to keep them here.</source>
        <translation>セルを選択して下の＋を押すと、ここに保存されます。</translation>
    </message>
    <message>
        <source>This folder has no pattern files.</source>
        <translation>このフォルダーにパターンファイルはありません。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifePatternFiles</name>
    <message>
        <source>There is no pattern on the clipboard.</source>
        <translation>クリップボードにパターンがありません。</translation>
    </message>
    <message>
        <source>Macrocell, for huge patterns (*.mc)</source>
        <translation>Macrocell、巨大なパターン向け (*.mc)</translation>
    </message>
    <message>
        <source>Save the Pattern As</source>
        <translation>パターンを保存</translation>
    </message>
    <message>
        <source>Run-length encoded (*.rle)</source>
        <translation>ランレングス形式 (*.rle)</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeRulePanel</name>
    <message>
        <source>Endless</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>There is always more room.</source>
        <translation>どこまでも広がります。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Nothing lives beyond the edges. A side of 0 is endless.</source>
        <translation>端の外にセルは生まれません。長さ0の辺は無限です。</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>トーラス</translation>
    </message>
    <message>
        <source>What leaves by one edge comes back opposite. A side of 0 is endless.</source>
        <translation>端から出たものは、反対側から戻ってきます。長さ0の辺は無限です。</translation>
    </message>
    <message>
        <source>Torus, shifted across</source>
        <translation>トーラス（横にずらす）</translation>
    </message>
    <message>
        <source>What leaves by the bottom comes back at the top, moved right.</source>
        <translation>下から出たものは、右にずれて上から戻ってきます。</translation>
    </message>
    <message>
        <source>Torus, shifted down</source>
        <translation>トーラス（縦にずらす）</translation>
    </message>
    <message>
        <source>What leaves by the right comes back at the left, moved down.</source>
        <translation>右から出たものは、下にずれて左から戻ってきます。</translation>
    </message>
    <message>
        <source>Klein bottle, ends</source>
        <translation>クラインの壺（上下）</translation>
    </message>
    <message>
        <source>The edges wrap, and the top and bottom are joined with a twist.</source>
        <translation>端はつながり、上下はひねってつながります。</translation>
    </message>
    <message>
        <source>Klein bottle, sides</source>
        <translation>クラインの壺（左右）</translation>
    </message>
    <message>
        <source>The edges wrap, and the left and right are joined with a twist.</source>
        <translation>端はつながり、左右はひねってつながります。</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>射影平面</translation>
    </message>
    <message>
        <source>Both pairs of edges are joined with a twist.</source>
        <translation>上下も左右も、ひねってつながります。</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>The top is joined to the left, and the bottom to the right.</source>
        <translation>上は左と、下は右とつながります。</translation>
    </message>
    <message>
        <source>Rule preset</source>
        <translation>ルールのプリセット</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>端</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>ずらし</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>自作のルール</translation>
    </message>
    <message>
        <source>Board and edges</source>
        <translation>盤と端</translation>
    </message>
    <message>
        <source>The cells go on as a new game. This one is kept in the library.</source>
        <translation>いまのセルは新しいゲームに引き継がれます。いまのゲームはライブラリに残ります。</translation>
    </message>
    <message>
        <source>History: marks and walls</source>
        <translation>ヒストリー（印と壁）</translation>
    </message>
    <message>
        <source>Cells in states that this rule lacks will be left out.</source>
        <translation>このルールにない状態のセルは消えます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeShelfChooser</name>
    <message>
        <source>Which patterns</source>
        <translation>表示するパターン</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>定番</translation>
    </message>
    <message>
        <source>My stamps</source>
        <translation>マイスタンプ</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選ぶ…</translation>
    </message>
    <message>
        <source>Browse a Folder of Patterns</source>
        <translation>パターンのフォルダーを開く</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeSpeed</name>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Generations a second ([ and ])</source>
        <translation>1秒あたりの世代数（[ と ]）</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeStampBar</name>
    <message>
        <source>Keep as a Stamp</source>
        <translation>スタンプにする</translation>
    </message>
    <message>
        <source>Delete the Stamp</source>
        <translation>スタンプを削除</translation>
    </message>
    <message>
        <source>Name of the stamp</source>
        <translation>スタンプの名前</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeStatePalette</name>
    <message>
        <source>State to draw</source>
        <translation>描く状態</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeStrideDialog</name>
    <message>
        <source>Generations a step</source>
        <translation>1ステップの世代数</translation>
    </message>
    <message>
        <source>Stepping and running go by so many at a time.</source>
        <translation>ステップも実行も、この世代数ずつ進みます。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>A step is a whole number from 1 to 2^62.</source>
        <translation>ステップ幅は 1 から 2^62 の整数です。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LifeToolBars</name>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
</context>
<context>
    <name>modori::ui::LineEditor</name>
    <message>
        <source>A network match stays on the line that both players have agreed on.</source>
        <translation>ネットワーク対戦では、手順を切り替えられません。</translation>
    </message>
    <message>
        <source>A game keeps at least one line.</source>
        <translation>手順は1つ以上残す必要があります。</translation>
    </message>
    <message>
        <source>That line cannot come back, because its first move has been played again.</source>
        <translation>最初の手がもう一度指されたため、その手順は元に戻せません。</translation>
    </message>
    <message>
        <source>Here every line counts, so none can be deleted.</source>
        <translation>このモードではすべての手順が成績に関わるため、削除できません。</translation>
    </message>
</context>
<context>
    <name>modori::ui::LinesModel</name>
    <message>
        <source>Line %1</source>
        <translation>手順%1</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The main line. %1</source>
        <translation>本線。%1</translation>
    </message>
    <message>
        <source>From step %L1. %2</source>
        <translation>%L1手目から。%2</translation>
    </message>
    <message>
        <source>Generations: %L1</source>
        <translation>%L1世代</translation>
    </message>
    <message>
        <source>From generation %L1. %2</source>
        <translation>第%L1世代から。%2</translation>
    </message>
</context>
<context>
    <name>modori::ui::LinesPanel</name>
    <message>
        <source>Make Main</source>
        <translation>本線にする</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比べる</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo Delete</source>
        <translation>削除を取り消す</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Shows the selected line beside the one that you are on.</source>
        <translation>選んだ手順を、いまの手順と並べて表示します。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競争</translation>
    </message>
    <message>
        <source>Plays this game again, beside the selected line.</source>
        <translation>選んだ手順を横に見ながら、同じゲームをもう一度遊びます。</translation>
    </message>
    <message>
        <source>The main line is drawn at the top, and the library replays it. Until you choose, it is the best one.</source>
        <translation>本線は一番上に描かれ、ライブラリで再生されます。自分で選ぶまでは、最も成績の良い手順が本線です。</translation>
    </message>
    <message>
        <source>Short Tries: %L1</source>
        <translation>短い手順：%L1</translation>
    </message>
</context>
<context>
    <name>modori::ui::MainWindow</name>
    <message>
        <source>%1 – Modori</source>
        <translation>%1 – Modori</translation>
    </message>
</context>
<context>
    <name>modori::ui::Menus</name>
    <message>
        <source>&amp;Board</source>
        <translation>盤(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新しいゲーム…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>New Game, Same Op&amp;tions</source>
        <translation>同じ設定で新しいゲーム</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Shar&amp;e…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Enter a &amp;Code…</source>
        <translation>コードを入力…</translation>
    </message>
    <message>
        <source>Ho&amp;st a Network Match…</source>
        <translation>ネットワーク対戦のホストになる…</translation>
    </message>
    <message>
        <source>&amp;Join a Network Match…</source>
        <translation>ネットワーク対戦に参加…</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>戦績</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Stop the &amp;Demo</source>
        <translation>デモを止める</translation>
    </message>
    <message>
        <source>&amp;Demo</source>
        <translation>デモ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>デモ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Side Panel</source>
        <translation>サイドパネル</translation>
    </message>
    <message>
        <source>Side Panel</source>
        <translation>サイドパネル</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Soun&amp;d</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>&amp;Washi (Light)</source>
        <translation>和紙（ライト）</translation>
    </message>
    <message>
        <source>Su&amp;mi (Dark)</source>
        <translation>墨（ダーク）</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>&amp;Lively</source>
        <translation>にぎやか</translation>
    </message>
    <message>
        <source>&amp;Calm</source>
        <translation>おだやか</translation>
    </message>
    <message>
        <source>&amp;None (Reduced Motion)</source>
        <translation>なし（動きを減らす）</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>&amp;Quick</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>&amp;Very Quick</source>
        <translation>とても速い</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules and Help</source>
        <translation>ルールとヘルプ</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>&amp;About Modori</source>
        <translation>Modori について</translation>
    </message>
    <message>
        <source>About Modori</source>
        <translation>Modori について</translation>
    </message>
    <message>
        <source>Hi&amp;story</source>
        <translation>履歴(&amp;S)</translation>
    </message>
    <message>
        <source>Ho&amp;st a Network Match</source>
        <translation>ネットワーク対戦のホストになる</translation>
    </message>
    <message>
        <source>Modori %1

Classic games on one rewind timeline.
Free software under the MIT licence.</source>
        <translation>Modori %1

巻き戻せるタイムラインで遊ぶ、定番のゲーム。
MIT ライセンスのフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>Show &amp;Me</source>
        <translation>お手本(&amp;M)</translation>
    </message>
    <message>
        <source>Dail&amp;y Challenges</source>
        <translation>今日の挑戦(&amp;Y)</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>今日の挑戦</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>パズル(&amp;P)</translation>
    </message>
    <message>
        <source>Three Re&amp;winds</source>
        <translation>三度戻り(&amp;W)</translation>
    </message>
    <message>
        <source>Race A&amp;gainst the Advisor</source>
        <translation>アドバイザーと競争(&amp;G)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>%1 Jo&amp;urney</source>
        <translation>%1の旅(&amp;U)</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅</translation>
    </message>
    <message>
        <source>Al&amp;bum</source>
        <translation>役の帳面(&amp;B)</translation>
    </message>
    <message>
        <source>Save as &amp;Animation…</source>
        <translation>アニメーションとして保存(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>modori::ui::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
</context>
<context>
    <name>modori::ui::NetworkBar</name>
    <message>
        <source>The host&apos;s address</source>
        <translation>ホストのアドレス</translation>
    </message>
    <message>
        <source>Your friend asks to take the moves back, from “%1”.</source>
        <translation>相手が「%1」からの待ったを求めています。</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>認める</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Waiting for your friend&apos;s answer…</source>
        <translation>相手の返事を待っています…</translation>
    </message>
    <message>
        <source>Only you are looking at the past. To play again from here, your friend must agree.</source>
        <translation>過去を見ているのはあなただけです。ここから指し直すには、相手の同意が必要です。</translation>
    </message>
    <message>
        <source>Ask to Take Back</source>
        <translation>待ったを頼む</translation>
    </message>
    <message>
        <source>Back to Now</source>
        <translation>現在に戻る</translation>
    </message>
    <message>
        <source>Your friend is connected.</source>
        <translation>相手と接続しています。</translation>
    </message>
    <message>
        <source>%1 This match is not being hosted.</source>
        <translation>%1 現在、この試合の接続は受け付けていません。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホストする</translation>
    </message>
    <message>
        <source>This computer&apos;s addresses:
%1</source>
        <translation>このコンピューターのアドレス:
%1</translation>
    </message>
    <message>
        <source>%1 Your friend joins with the address %2 and the code %3.</source>
        <translation>%1 相手はアドレス %2 とコード %3 で参加できます。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>The address and the code are copied.</source>
        <translation>アドレスとコードをコピーしました。</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>ホストをやめる</translation>
    </message>
    <message>
        <source>This match was played as a guest. It can be looked through, but not played on.</source>
        <translation>ゲストとして遊んだ試合です。見返せますが、続きは遊べません。</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.20:47311.</source>
        <translation>アドレスは 192.168.1.20:47311 のような形です。</translation>
    </message>
    <message>
        <source>%1 Calling the host…</source>
        <translation>%1 ホストに接続しています…</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>接続する</translation>
    </message>
    <message>
        <source>Allow Advice</source>
        <translation>助言を許可</translation>
    </message>
    <message>
        <source>Hint, Demo and Review, for both players</source>
        <translation>両者のヒント・デモ・振り返り</translation>
    </message>
</context>
<context>
    <name>modori::ui::NewGamePage</name>
    <message>
        <source>New game of %1</source>
        <translation>新しいゲーム：%1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>参加…</translation>
    </message>
    <message>
        <source>Join a match that a friend is hosting.</source>
        <translation>友だちがホストしている試合に参加します。</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>ゲーム番号</translation>
    </message>
    <message>
        <source>Optional. The same number and options always give the same game.</source>
        <translation>省略できます。番号と設定が同じなら、いつも同じゲームになります。</translation>
    </message>
</context>
<context>
    <name>modori::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>modori::ui::OpeningBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>modori::ui::Peer</name>
    <message>
        <source>Your friend is not connected. The match goes on when they are.</source>
        <translation>相手は接続していません。接続すれば試合が続きます。</translation>
    </message>
    <message>
        <source>There is no connection.</source>
        <translation>接続していません。</translation>
    </message>
    <message>
        <source>Your friend has left the table.</source>
        <translation>相手が席を立ちました。</translation>
    </message>
    <message>
        <source>The two of you have versions of Modori that cannot play together.</source>
        <translation>お互いの Modori のバージョンが違うため、対戦できません。</translation>
    </message>
    <message>
        <source>That is not the join code of the match at this address.</source>
        <translation>このアドレスの試合の参加コードではありません。</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Wait a minute, and try again.</source>
        <translation>間違ったコードが何度も試されました。1分待ってから、やり直してください。</translation>
    </message>
    <message>
        <source>That match has two players already.</source>
        <translation>その試合には、すでに2人そろっています。</translation>
    </message>
    <message>
        <source>The match has been taken up in another window.</source>
        <translation>この試合は別のウィンドウに引き継がれました。</translation>
    </message>
    <message>
        <source>The other side could not understand this one.</source>
        <translation>こちらの送ったデータを、相手側が読み取れませんでした。</translation>
    </message>
    <message>
        <source>The other side sent something that is not part of a Modori match.</source>
        <translation>相手側から、Modori の対戦データではないものが届きました。</translation>
    </message>
    <message>
        <source>Messages were sent faster than a match allows.</source>
        <translation>短時間にメッセージが届きすぎました。</translation>
    </message>
    <message>
        <source>The other side has stopped answering.</source>
        <translation>相手側からの応答がなくなりました。</translation>
    </message>
    <message>
        <source>Your friend agrees.</source>
        <translation>相手が同意しました。</translation>
    </message>
    <message>
        <source>Your friend would rather play on.</source>
        <translation>相手はこのまま続けたいそうです。</translation>
    </message>
</context>
<context>
    <name>modori::ui::ProgressStore</name>
    <message>
        <source>Puzzles and daily challenges are not being recorded. %1</source>
        <translation>パズルと今日の挑戦の結果が記録されていません。%1</translation>
    </message>
</context>
<context>
    <name>modori::ui::PuzzleBar</name>
    <message>
        <source>Try Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Daily Page</source>
        <translation>今日のページ</translation>
    </message>
    <message>
        <source>All Puzzles</source>
        <translation>パズル一覧</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Shows the moment, and then the move. Each costs a star.</source>
        <translation>まず場面を、次に手を示します。1回ごとに星が1つ減ります。</translation>
    </message>
    <message>
        <source>Gives up, and plays the solution.</source>
        <translation>あきらめて、解答を再生します。</translation>
    </message>
    <message>
        <source>Rating %1 → %2. Streak: %3.</source>
        <translation>レーティング %1 → %2。連続正解：%3。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>正解です。</translation>
    </message>
    <message>
        <source>The last chance was step %L1.</source>
        <translation>最後のチャンスは%L1手目でした。</translation>
    </message>
    <message>
        <source>Solved. Playing on from the past began a new line, and changed the future.</source>
        <translation>正解です。過去から指し直したことで新しい手順が始まり、未来が変わりました。</translation>
    </message>
    <message>
        <source>Solved. Every future that you try is kept, and you can go back to any of them.</source>
        <translation>正解です。試した未来はすべて残り、いつでも戻れます。</translation>
    </message>
    <message>
        <source>Step %L1 would have been early enough.</source>
        <translation>%L1手目まで戻れば十分でした。</translation>
    </message>
    <message>
        <source>Hints: %1.</source>
        <translation>ヒント%1回。</translation>
    </message>
    <message>
        <source>Solved, from the very last chance.</source>
        <translation>まさに最後のチャンスからの正解です。</translation>
    </message>
    <message>
        <source>%1 Drag the red handle at the bottom back to the blue ribbon.</source>
        <translation>%1下の赤いつまみを、青いしおりまでドラッグして戻してください。</translation>
    </message>
    <message>
        <source>Drag the handle to the blue ribbon, at step %L1. Ctrl+Left and Ctrl+Right move it too.</source>
        <translation>つまみを%L1手目の青いしおりまで動かしてください。Ctrl+←とCtrl+→でも動きます。</translation>
    </message>
    <message>
        <source>Solved. The line that failed is still there: press Lines, at the bottom right, and click along Line 1.</source>
        <translation>正解です。失敗した手順も残っています。右下の「手順」を押し、手順1の線をクリックしてください。</translation>
    </message>
    <message>
        <source>The solution goes on: %1</source>
        <translation>解答の次の手：%1</translation>
    </message>
    <message>
        <source>That fails too. Try again from the same step, or go to another.</source>
        <translation>これも失敗です。同じ場面からやり直すか、別の場面へ移ってください。</translation>
    </message>
    <message>
        <source>This is the last chance. From any later step nothing works.</source>
        <translation>ここが最後のチャンスです。これより後では、どう指しても届きません。</translation>
    </message>
    <message>
        <source>This is how it went wrong. Go back along the timeline, no further than you must, and play on from there.</source>
        <translation>こうして失敗しました。タイムラインを必要なだけ戻り、そこから指し直してください。</translation>
    </message>
    <message>
        <source>Moves left: %L1.</source>
        <translation>残り%L1手。</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>レッスン%1／%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Stars: %1 of 3. Going back too far costs one, as does a hint, or more tries than %2.</source>
        <translation>星：%1／3。戻りすぎ、ヒント、%2回を超える試行で、それぞれ1つ減ります。</translation>
    </message>
    <message>
        <source>It took %1 tries.</source>
        <translation>%1回試しました。</translation>
    </message>
    <message>
        <source>Daily, %1</source>
        <translation>今日の挑戦 %1</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自分のゲームから</translation>
    </message>
    <message>
        <source>This is from a game of your own. One of your moves here was a mistake.</source>
        <translation>あなた自身のゲームからの出題です。この中に悪手が1つあります。</translation>
    </message>
</context>
<context>
    <name>modori::ui::PuzzlesPage</name>
    <message>
        <source>Last Chance puzzles</source>
        <translation>ラストチャンス・パズル</translation>
    </message>
    <message>
        <source>Lines of your progress that could not be read: %1. The rest is here.</source>
        <translation>進行状況のうち%1行を読めませんでした。それ以外は読み込めました。</translation>
    </message>
    <message>
        <source>Each is a game that went wrong. Go back, find the moment, and play a better future.</source>
        <translation>どれも失敗に終わったゲームです。戻って分かれ目を見つけ、未来を変えましょう。</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>レッスン%1／%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Rating %1 · Solved %2 · Streak %3</source>
        <translation>レーティング%1・正解%2・連続%3</translation>
    </message>
    <message>
        <source>Your turning points</source>
        <translation>あなたの勝負どころ</translation>
    </message>
    <message>
        <source>The worst moves of your finished games come back on later days.</source>
        <translation>終えたゲームの悪手が、後日パズルになって戻ってきます。</translation>
    </message>
    <message>
        <source>For today: %1 · For later: %2</source>
        <translation>今日：%1・後日：%2</translation>
    </message>
</context>
<context>
    <name>modori::ui::RaceBar</name>
    <message>
        <source>Your friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>Your earlier line</source>
        <translation>以前の手順</translation>
    </message>
    <message>
        <source>The advisor</source>
        <translation>アドバイザー</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競争</translation>
    </message>
    <message>
        <source>Copy My Code</source>
        <translation>自分のコードをコピー</translation>
    </message>
    <message>
        <source>A code of your line, for a friend to race.</source>
        <translation>あなたの手順をコードにします。友だちに送ると競争できます。</translation>
    </message>
    <message>
        <source>The race is a tie.</source>
        <translation>競争は引き分けです。</translation>
    </message>
    <message>
        <source>You are level.</source>
        <translation>互角です。</translation>
    </message>
    <message>
        <source>You have won the race, by %1.</source>
        <translation>%1の差で競争に勝ちました。</translation>
    </message>
    <message>
        <source>You have lost the race, by %1.</source>
        <translation>%1の差で競争に負けました。</translation>
    </message>
    <message>
        <source>You are ahead by %1.</source>
        <translation>%1リードしています。</translation>
    </message>
    <message>
        <source>You are behind by %1.</source>
        <translation>%1遅れています。</translation>
    </message>
    <message>
        <source>Your code is copied. Send it back, and your friend can race you.</source>
        <translation>コードをコピーしました。送り返せば、友だちがあなたと競争できます。</translation>
    </message>
    <message>
        <source>Race Again</source>
        <translation>もう一度競争</translation>
    </message>
    <message>
        <source>The other line ends at step %L1.</source>
        <translation>相手の手順は%L1手目で終わっています。</translation>
    </message>
</context>
<context>
    <name>modori::ui::RecordSeal</name>
    <message>
        <source>Best clean</source>
        <translation>自力のベスト</translation>
    </message>
</context>
<context>
    <name>modori::ui::RecordStore</name>
    <message>
        <source>This result is not in the records. %1</source>
        <translation>この結果は戦績に入っていません。%1</translation>
    </message>
    <message>
        <source>The records were damaged. They go on with the results that could be read, and the old file is kept as %1.</source>
        <translation>記録が壊れていました。読み取れた結果を引き継いで続けます。元のファイルは %1 に残してあります。</translation>
    </message>
    <message>
        <source>Your best result is not in the records. %1</source>
        <translation>自己ベストは戦績に入っていません。%1</translation>
    </message>
</context>
<context>
    <name>modori::ui::RecordsChart</name>
    <message>
        <source>Results over time</source>
        <translation>成績の推移</translation>
    </message>
    <message>
        <source>best clean so far</source>
        <translation>自力のベスト</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>補助あり</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>自力</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>精度（%）</translation>
    </message>
    <message>
        <source>average of the last %1</source>
        <translation>直近%1回の平均</translation>
    </message>
</context>
<context>
    <name>modori::ui::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>戦績</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Clean
games</source>
        <translation>自力の
ゲーム数</translation>
    </message>
    <message>
        <source>Clean
wins</source>
        <translation>自力の
勝ち数</translation>
    </message>
    <message>
        <source>Streak
(longest)</source>
        <translation>連勝
（最長）</translation>
    </message>
    <message>
        <source>Best
clean</source>
        <translation>自力の
ベスト</translation>
    </message>
    <message>
        <source>With help
(wins)</source>
        <translation>補助あり
（勝ち）</translation>
    </message>
    <message>
        <source>Best
with help</source>
        <translation>補助ありの
ベスト</translation>
    </message>
    <message>
        <source>Play a game to its end, and its result is kept here.</source>
        <translation>ゲームを最後まで遊ぶと、結果がここに残ります。</translation>
    </message>
    <message>
        <source>Results that could not be read: %1</source>
        <translation>読めなかった結果：%1件</translation>
    </message>
    <message>
        <source>%1 Your best, %L2, is from a game that is not counted here.</source>
        <translation>%1 自己ベストの%L2は、この表にないゲームの記録です。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Charts how well you chose your moves, whatever your luck.</source>
        <translation>運に左右されない、指し手の良さをグラフにします。</translation>
    </message>
    <message>
        <source>0% is no better than moving at random, and 100% is the advisor&apos;s play. Games in which Demo played, and those from before there were grades, have none.</source>
        <translation>0%はでたらめに指すのと同じ、100%はアドバイザーと同じです。デモが指したゲームと、採点機能ができる前のゲームには付きません。</translation>
    </message>
    <message>
        <source>%1 A clean game had no hint or demo, and no rewind but its tokens. It counts by its best ending.</source>
        <translation>%1「自力」は、ヒントもデモも使わず、巻き戻しが規定回数内のゲームです。いちばん良い結果を記録します。</translation>
    </message>
    <message>
        <source>%1 A clean game had no rewind, hint or demo. One that was rewound after a clean ending is counted on both sides.</source>
        <translation>%1「自力」は、巻き戻しもヒントもデモも使わなかったゲームです。自力で終えた後に巻き戻したものは、両方に記録します。</translation>
    </message>
</context>
<context>
    <name>modori::ui::ReviewPanel</name>
    <message>
        <source>Try Again from Here</source>
        <translation>ここからやり直す</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>振り返りの進み具合</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>勝負どころ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Review This Line</source>
        <translation>この手順を振り返る</translation>
    </message>
    <message>
        <source>Grading each of your moves…</source>
        <translation>一手ずつ採点しています…</translation>
    </message>
    <message>
        <source>A review grades each of your moves by what you could know at the time. Before the end of a game, it counts as a hint.</source>
        <translation>振り返りでは、その時点で分かっていたことをもとに一手ずつ採点します。ゲームの途中で使うと、ヒントを使った扱いになります。</translation>
    </message>
    <message>
        <source>Learn from My Mistakes</source>
        <translation>間違いから学ぶ</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>なぜ？</translation>
    </message>
    <message>
        <source>0% is no better than moving at random, and 100% is the advisor&apos;s play.</source>
        <translation>0%はでたらめに指すのと同じ、100%はアドバイザーと同じです。</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Plays the advisor&apos;s line beside yours. Your game stays as it is.</source>
        <translation>アドバイザーの手順を、あなたの手順の隣で再生します。ゲームは変わりません。</translation>
    </message>
    <message>
        <source>%1 accuracy</source>
        <translation>精度 %1</translation>
    </message>
    <message>
        <source>No move of this line has been graded yet.</source>
        <translation>この手順には、採点済みの手がまだありません。</translation>
    </message>
    <message>
        <source>Reviewed up to step %L1.</source>
        <translation>%L1手目まで振り返りました。</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>No single move cost much.</source>
        <translation>大きく損をした手はありません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You played: %1</source>
        <translation>指した手：%1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>より良い手：%1</translation>
    </message>
</context>
<context>
    <name>modori::ui::RewindsBar</name>
    <message>
        <source>Three Rewinds</source>
        <translation>三度戻り</translation>
    </message>
    <message>
        <source>Play On Unranked</source>
        <translation>記録なしで続ける</translation>
    </message>
    <message>
        <source>Rewinding is then free. A result that you have had stays in the records.</source>
        <translation>巻き戻しが無制限になります。すでに出した結果は記録に残ります。</translation>
    </message>
    <message>
        <source>This game is no longer ranked, and rewinding is free.</source>
        <translation>このゲームは三度戻りの記録の対象外になり、自由に巻き戻せます。</translation>
    </message>
    <message>
        <source>Rewinds left: %1</source>
        <translation>巻き戻し：残り%1回</translation>
    </message>
    <message>
        <source>A new move from here costs a rewind.</source>
        <translation>ここから新しい手を指すと、巻き戻しを1回使います。</translation>
    </message>
    <message>
        <source>No rewinds are left. You can look, and replay the moves that you made.</source>
        <translation>巻き戻しは残っていません。見返すことと、同じ手を指し直すことはできます。</translation>
    </message>
    <message>
        <source>Looking back is free, and playing on from the past costs a rewind. %1</source>
        <translation>見返すのは自由で、過去から指し直すと巻き戻しを1回使います。%1</translation>
    </message>
    <message>
        <source>You have earned a rewind. Rewinds left: %1</source>
        <translation>巻き戻しが1回増えました。残り%1回</translation>
    </message>
    <message>
        <source>You have spent a rewind. Rewinds left: %1</source>
        <translation>巻き戻しを1回使いました。残り%1回</translation>
    </message>
    <message>
        <source>Rewinds left: %1. A better ending will replace this one.</source>
        <translation>巻き戻しは残り%1回です。より良い結末になれば、記録が置き換わります。</translation>
    </message>
    <message>
        <source>No rewinds are left.</source>
        <translation>巻き戻しは残っていません。</translation>
    </message>
    <message>
        <source>Back to Now</source>
        <translation>現在に戻る</translation>
    </message>
    <message>
        <source>To your newest move, from which playing on is free.</source>
        <translation>最新の手に戻ります。そこからは巻き戻しを使わずに続けられます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::RobotsBoard</name>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>A smaller field has larger pieces, and less room to run.</source>
        <translation>フィールドが小さいと駒は大きくなり、逃げ場は減ります。</translation>
    </message>
    <message>
        <source>Small, 24×14</source>
        <translation>小、24×14</translation>
    </message>
    <message>
        <source>Medium, 40×18</source>
        <translation>中、40×18</translation>
    </message>
    <message>
        <source>Classic, 60×20</source>
        <translation>クラシック、60×20</translation>
    </message>
    <message>
        <source>Roomy, 45×30</source>
        <translation>広め、45×30</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>In the modern game one robot in five takes two steps, you can push scrap, and robots that crash while you wait earn safe teleports.</source>
        <translation>モダンルールでは5体に1体が2歩進みます。スクラップを押すことができ、待っている間にロボットが衝突すると安全テレポートがもらえます。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>モダン</translation>
    </message>
    <message>
        <source>Starting level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Each level has ten more robots.</source>
        <translation>レベルごとにロボットが10体増えます。</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Lure them into each other.</source>
        <translation>おびき寄せて、ぶつけよう。</translation>
    </message>
    <message>
        <source>You are the red daruma. After each move every robot steps towards you: make them crash into each other or into scrap. Click a direction, or use the keys.</source>
        <translation>あなたは赤いだるまです。動くたびに、すべてのロボットが1歩近づきます。ロボットどうしやスクラップにぶつけましょう。進む方向をクリックするか、キーを使います。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>テレポート</translation>
    </message>
    <message>
        <source>Safe Teleport</source>
        <translation>安全テレポート</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待つ</translation>
    </message>
    <message>
        <source>Wait to End</source>
        <translation>最後まで待つ</translation>
    </message>
    <message>
        <source>&amp;Guard Against Fatal Steps</source>
        <translation>捕まる手を防ぐ</translation>
    </message>
    <message>
        <source>Sh&amp;ow What Comes Next</source>
        <translation>次の動きを表示</translation>
    </message>
    <message>
        <source>&amp;Retro Look</source>
        <translation>レトロな見た目</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Robots left</source>
        <translation>残りのロボット</translation>
    </message>
    <message>
        <source>Safe teleports</source>
        <translation>安全テレポート</translation>
    </message>
    <message>
        <source>Waiting has earned you a safe teleport.</source>
        <translation>待っている間に、安全テレポートを1回獲得しました。</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>捕まった！</translation>
    </message>
    <message>
        <source>You reached level %1 and scored %L2.</source>
        <translation>レベル%1まで進み、%L2点でした。</translation>
    </message>
    <message>
        <source>Back to the Last Chance</source>
        <translation>最後のチャンスへ戻る</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Destroy every robot without being caught. Each is worth 10 points, and a cleared level 100 times its number.</source>
        <translation>捕まらずに、すべてのロボットを壊します。1体は10点、クリアするとレベルの100倍の点が入ります。</translation>
    </message>
    <message>
        <source>You step one cell in any direction, wait, or teleport to a random cell, which may be deadly. Then every robot steps towards you. Robots that meet each other, or scrap, become scrap.</source>
        <translation>好きな方向へ1マス進むか、待つか、どこかのマスへテレポートします。テレポート先で捕まることもあります。その後、すべてのロボットが1歩近づきます。ロボットどうしやスクラップにぶつかったロボットは、スクラップになります。</translation>
    </message>
    <message>
        <source>Modern rules</source>
        <translation>モダンルール</translation>
    </message>
    <message>
        <source>One robot in five takes two steps. You can push scrap, and every five robots that crash while you wait earn a safe teleport.</source>
        <translation>5体に1体が2歩進みます。スクラップは押すことができ、待っている間に5体が衝突するごとに安全テレポートを1回もらえます。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>A tip</source>
        <translation>コツ</translation>
    </message>
    <message>
        <source>Make one heap of scrap, stand behind it, and wait.</source>
        <translation>スクラップの山を1つ作り、その陰に立って待ちましょう。</translation>
    </message>
    <message>
        <source>From here there is a sure way to clear the level.</source>
        <translation>ここからなら、確実にクリアする道があります。</translation>
    </message>
    <message>
        <source>No sure way through this level was found. Here another move is safe, at least.</source>
        <translation>このレベルに確実な道は見つかりませんでした。ここなら、ほかにも安全な手があります。</translation>
    </message>
    <message>
        <source>Clear the first two levels.</source>
        <translation>最初の2レベルをクリアする。</translation>
    </message>
    <message>
        <source>%1 lands in column %2, row %3, where you are caught.</source>
        <translation>%1は%2列%3行に着地し、捕まります。</translation>
    </message>
    <message>
        <source>%1 lands safely in column %2, row %3.</source>
        <translation>%1は%2列%3行に安全に着地します。</translation>
    </message>
    <message>
        <source>Cornered, and caught by the robots.</source>
        <translation>追い詰められ、ロボットに捕まった。</translation>
    </message>
    <message>
        <source>You are the red daruma. You were cornered, and the teleport was fatal.</source>
        <translation>あなたは赤いだるまです。追い詰められ、テレポート先で捕まりました。</translation>
    </message>
    <message>
        <source>Robots step straight at you, and crash into scrap or each other. Click the marked cells to circle the scrap.</source>
        <translation>ロボットはまっすぐ近づき、スクラップや仲間にぶつかると壊れます。印のマスをクリックして、スクラップを回り込みましょう。</translation>
    </message>
    <message>
        <source>The target shows where the teleport lands. Find a moment when it is safe, jump, and lead the last robots over the scrap.</source>
        <translation>的の印がテレポートの着地点です。安全な瞬間を見つけて跳び、残りのロボットをスクラップへ誘いましょう。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>The target is where the teleport will land. A crossed diamond means that you are caught there.</source>
        <translation>的の印がテレポートの着地点です。×の付いたひし形なら、そこで捕まります。</translation>
    </message>
    <message>
        <source>&amp;Zoom In and Follow Me</source>
        <translation>拡大して自分を追う(&amp;Z)</translation>
    </message>
    <message>
        <source>Level %1 cleared: %L2 bonus points</source>
        <translation>レベル%1クリア&#x3000;ボーナス%L2点</translation>
    </message>
    <message>
        <source>Click in a direction, or use the keys or buttons under the field. With Shift a step or a wait is kept up for as long as it is safe.</source>
        <translation>進む方向をクリックするか、フィールドの下のキーやボタンを使います。Shift を押しながらだと、安全な間は進み続けたり待ち続けたりします。</translation>
    </message>
    <message>
        <source>A wide field</source>
        <translation>広いフィールド</translation>
    </message>
    <message>
        <source>It scrolls to follow you. Pointers on its rim stand for the robots beyond, and the small map shows them all. Hold the mouse button on the map to look there.</source>
        <translation>あなたの動きに合わせてスクロールします。枠の三角印は画面の外にいるロボットで、小さな地図には全体が映ります。地図の上でマウスのボタンを押している間は、その場所を見られます。</translation>
    </message>
</context>
<context>
    <name>modori::ui::RobotsControls</name>
    <message>
        <source>One wait clears the level.</source>
        <translation>1回待てばクリアです。</translation>
    </message>
    <message>
        <source>If you wait, you are caught at once.</source>
        <translation>待つと、すぐに捕まります。</translation>
    </message>
    <message>
        <source>Waiting clears the level in %1 turns.</source>
        <translation>待てば%1ターンでクリアです。</translation>
    </message>
    <message>
        <source>If you wait, you are caught in %1 turns.</source>
        <translation>待つと、%1ターンで捕まります。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
</context>
<context>
    <name>modori::ui::RobotsLegend</name>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>スクラップ</translation>
    </message>
    <message>
        <source>Arrow keys step too. Shift runs.</source>
        <translation>矢印キーでも移動、Shift で連続</translation>
    </message>
</context>
<context>
    <name>modori::ui::RobotsWalker</name>
    <message>
        <source>No step is safe. Teleport, or rewind.</source>
        <translation>安全な手がありません。テレポートするか、巻き戻しましょう。</translation>
    </message>
    <message>
        <source>A robot would catch you if you waited.</source>
        <translation>待つとロボットに捕まります。</translation>
    </message>
    <message>
        <source>A robot would catch you there.</source>
        <translation>そこではロボットに捕まります。</translation>
    </message>
</context>
<context>
    <name>modori::ui::ScoreSheetModel</name>
    <message>
        <source>Nobody scored.</source>
        <translation>どちらも得点なし。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>modori::ui::SeatGalleries</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>未対戦</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%2戦%1勝</translation>
    </message>
</context>
<context>
    <name>modori::ui::Settings</name>
    <message>
        <source>The settings in %1 are from a newer Modori. They are left as they are, and changes will not be kept.</source>
        <translation>%1 の設定は新しいバージョンの Modori のものです。そのままにしておくため、変更は保存されません。</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read. They are left as they are, and changes will not be kept.</source>
        <translation>%1 の設定を読めません。そのままにしておくため、変更は保存されません。</translation>
    </message>
    <message>
        <source>The settings cannot be saved in %1: the disk is full, or the file cannot be written. They will be tried again at the next change.</source>
        <translation>設定を %1 に保存できません。ディスクがいっぱいか、ファイルに書き込めません。次の変更のときにもう一度試します。</translation>
    </message>
</context>
<context>
    <name>modori::ui::SharePage</name>
    <message>
        <source>Share this game</source>
        <translation>このゲームを共有</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>ゲーム番号</translation>
    </message>
    <message>
        <source>With the same options in New Game, it gives the same game.</source>
        <translation>「新しいゲーム」で同じ設定にすると、同じゲームになります。</translation>
    </message>
    <message>
        <source>It holds the number and the options. Paste it into Game → Enter a Code.</source>
        <translation>番号と設定が入っています。「ゲーム」→「コードを入力」に貼り付けてください。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>With the moves of this line</source>
        <translation>この手順の手も含める</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <translation>コードをコピー</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>コードをコピーしました。</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNG で保存…</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>画像をコピーしました。</translation>
    </message>
    <message>
        <source>Save the Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Making the code…</source>
        <translation>コードを作っています…</translation>
    </message>
    <message>
        <source>A code would give away what is hidden. The host can make one when the match is over.</source>
        <translation>コードから伏せてある札が分かってしまいます。試合が終われば、ホストがコードを作れます。</translation>
    </message>
    <message>
        <source>It holds the pattern and its rule. Paste it into Game → Enter a Code.</source>
        <translation>パターンとルールが入っています。「ゲーム」→「コードを入力」に貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>modori::ui::SolutionGuide</name>
    <message>
        <source>The last chance</source>
        <translation>最後のチャンス</translation>
    </message>
</context>
<context>
    <name>modori::ui::Story</name>
    <message>
        <source>Bookmark</source>
        <translation>しおり</translation>
    </message>
    <message>
        <source>Another line begins here</source>
        <translation>ここから別の手順が始まります</translation>
    </message>
    <message>
        <source>A turning point. %1</source>
        <translation>勝負どころ。%1</translation>
    </message>
</context>
<context>
    <name>modori::ui::TableBoard</name>
    <message>
        <source>&amp;Yaku Guide</source>
        <translation>役の一覧</translation>
    </message>
    <message>
        <source>Guided &amp;Round</source>
        <translation>案内付きの一局</translation>
    </message>
    <message>
        <source>Which of these two?</source>
        <translation>どちらを取りますか？</translation>
    </message>
    <message>
        <source>Your turn: play a card.</source>
        <translation>あなたの番です。札を出してください。</translation>
    </message>
    <message>
        <source>%1 waits while you are in the past</source>
        <translation>過去を見ている間、%1は待っています</translation>
    </message>
    <message>
        <source>Choose one of the two marked cards.</source>
        <translation>印の付いた2枚から1枚を選んでください。</translation>
    </message>
    <message>
        <source>%1 Modori&apos;s own deck is shown instead.</source>
        <translation>%1 代わりに Modori の絵柄を表示します。</translation>
    </message>
    <message>
        <source>The guide goes on when your hand is shown.</source>
        <translation>手札を表示すると、案内が続きます。</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>新しい試合</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>次の局</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1の番</translation>
    </message>
    <message>
        <source>%1, please look away.</source>
        <translation>%1は画面を見ないでください。</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>他の皆さんは画面を見ないでください。</translation>
    </message>
    <message>
        <source>Show %1&apos;s Hand</source>
        <translation>%1の手札を表示</translation>
    </message>
    <message>
        <source>&amp;Unseen Cards</source>
        <translation>見えていない札(&amp;U)</translation>
    </message>
    <message>
        <source>The guide is silent while you look for a better move.</source>
        <translation>より良い手を探している間、案内は止まります。</translation>
    </message>
    <message>
        <source>Next from the stock: %1.</source>
        <translation>山札の次の札：%1。</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1「%2」</translation>
    </message>
    <message>
        <source>Whole Match</source>
        <translation>対局全体</translation>
    </message>
    <message>
        <source>Last Round</source>
        <translation>最後の局</translation>
    </message>
</context>
<context>
    <name>modori::ui::TimelineActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Pre&amp;vious Mark</source>
        <translation>前の印</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>次の印</translation>
    </message>
    <message>
        <source>Book&amp;mark…</source>
        <translation>しおり…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Rewind, while held</source>
        <translation>押している間、巻き戻す</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>実行・一時停止</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>modori::ui::TimelineBar</name>
    <message>
        <source>Lines</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>A move made in the past starts a new line. The old ones are kept here.</source>
        <translation>過去の局面で指すと、新しい手順が始まります。元の手順はここに残ります。</translation>
    </message>
    <message>
        <source>There is no later mark.</source>
        <translation>これより後に印はありません。</translation>
    </message>
    <message>
        <source>There is no earlier mark.</source>
        <translation>これより前に印はありません。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1
of %2</source>
        <translation>%1
/ %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>A logarithmic scale gives the early steps as much room as the late ones.</source>
        <translation>対数目盛りでは、序盤の変化も大きく表示されます。</translation>
    </message>
    <message>
        <source>Back to Now</source>
        <translation>現在に戻る</translation>
    </message>
    <message>
        <source>In the past, 1 generation back</source>
        <translation>1世代前を表示中</translation>
    </message>
    <message>
        <source>In the past, 1 move back</source>
        <translation>1手前の局面を表示中</translation>
    </message>
    <message>
        <source>In the past, %1 generations back</source>
        <translation>%1世代前を表示中</translation>
    </message>
    <message>
        <source>In the past, %1 moves back</source>
        <translation>%1手前の局面を表示中</translation>
    </message>
    <message>
        <source>In the past, 1 edit back</source>
        <translation>過去: 編集1回前</translation>
    </message>
    <message>
        <source>In the past, %1 edits back</source>
        <translation>過去: 編集%1回前</translation>
    </message>
</context>
<context>
    <name>modori::ui::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Steps %L1 to %L2</source>
        <translation>%L1〜%L2手目</translation>
    </message>
    <message>
        <source>Moves wasted</source>
        <translation>無駄になった手数</translation>
    </message>
    <message>
        <source>Chance of %1: %2</source>
        <translation>%1見込み：%2</translation>
    </message>
    <message>
        <source>%1: %2 filled, %3 dotted</source>
        <translation>%1：塗りは%2、点線は%3</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第%L1世代</translation>
    </message>
    <message>
        <source>Generations %L1 to %L2</source>
        <translation>第%L1〜%L2世代</translation>
    </message>
</context>
<context>
    <name>modori::ui::Twenty48Board</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>A larger board is easier, and lasts much longer.</source>
        <translation>盤が大きいほど易しく、長く遊べます。</translation>
    </message>
    <message>
        <source>New tiles</source>
        <translation>新しいタイル</translation>
    </message>
    <message>
        <source>Usually one new tile in ten is a 4. With even odds, half of them are.</source>
        <translation>通常、新しいタイルの10枚に1枚が4です。「半々」では半分が4になります。</translation>
    </message>
    <message>
        <source>Mostly twos</source>
        <translation>ほぼ2</translation>
    </message>
    <message>
        <source>Even odds</source>
        <translation>半々</translation>
    </message>
    <message>
        <source>2048</source>
        <translation>2048</translation>
    </message>
    <message>
        <source>Slide, merge, and keep some room.</source>
        <translation>滑らせて合体。空きを残そう。</translation>
    </message>
    <message>
        <source>Equal tiles merge when they slide together. Make a 2048, or the largest tile you can, before the board fills up. Swipe with the mouse, or use the arrows, {WASD} or {HJKL}.</source>
        <translation>同じ数のタイルは、ぶつかると合体します。盤が埋まる前に、2048やできるだけ大きなタイルを作りましょう。マウスでスワイプするか、矢印キー、{WASD}、{HJKL} を使います。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>左へ動かす</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>右へ動かす</translation>
    </message>
    <message>
        <source>Slide up</source>
        <translation>上へ動かす</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>下へ動かす</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>%1列、%2行</translation>
    </message>
    <message>
        <source>A %1 appears in column %2, row %3.</source>
        <translation>%2列、%3行に%1が現れました。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Largest tile</source>
        <translation>最大のタイル</translation>
    </message>
    <message>
        <source>You made 2048!</source>
        <translation>2048ができました！</translation>
    </message>
    <message>
        <source>How much further can you go?</source>
        <translation>どこまで行けるでしょう？</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>もう動かせません</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>巻き戻す</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Make a tile of 2048. You may then play on, until no slide changes the board.</source>
        <translation>2048のタイルを作ります。その後も、動かせなくなるまで続けられます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>A move slides every tile as far as it goes. Two equal tiles that meet become one of twice the value, which is added to your score; a tile merges only once in a move. Then a 2, or sometimes a 4, appears in an empty cell.</source>
        <translation>1手で、すべてのタイルが端まで動きます。同じ数の2枚がぶつかると倍の数の1枚になり、その数が得点に加わります。合体は1手につき1回だけです。その後、空いたマスに2か、ときどき4が現れます。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>A tip</source>
        <translation>コツ</translation>
    </message>
    <message>
        <source>Keep your largest tile in a corner, with the next largest in a row beside it.</source>
        <translation>最大のタイルを隅に置き、次に大きいタイルをその隣へ一列に並べましょう。</translation>
    </message>
    <message>
        <source>&amp;Chance of Each Slide</source>
        <translation>各方向の見込み(&amp;C)</translation>
    </message>
    <message>
        <source>Swipe with the mouse, or use the arrows, {WASD} or {HJKL}. Chance of Each Slide counts as a hint. Every chance is that of doubling the largest tile, for a club player who follows the advisor but makes one move in four at random.</source>
        <translation>マウスでスワイプするか、矢印キー、{WASD}、{HJKL}を使います。「各方向の見込み」はヒントを使った扱いになります。見込みはどれも、アドバイザーに従いながら4手に1手はでたらめに指す中級者が、最大のタイルを2倍にできる確率です。</translation>
    </message>
    <message>
        <source>Make a 512 tile.</source>
        <translation>512のタイルを作る。</translation>
    </message>
    <message>
        <source>Each blue tag is the tile that will come if you slide the way it points.</source>
        <translation>青いラベルは、その向きに動かしたときに出るタイルです。</translation>
    </message>
    <message>
        <source>%1 brings a %2 to column %3, row %4.</source>
        <translation>%1と、%3列%4行に%2が出ます。</translation>
    </message>
    <message>
        <source>A board that jammed one merge short.</source>
        <translation>あと一歩で詰まった盤。</translation>
    </message>
    <message>
        <source>The board jammed with two 128s a row apart.</source>
        <translation>2つの128が1段ずれたまま、盤が詰まりました。</translation>
    </message>
    <message>
        <source>Slide up to lift one 128 beside the other, and then left. Swipe, or use the arrow keys.</source>
        <translation>上に動かして128を並べ、次に左へ動かします。スワイプか矢印キーで操作します。</translation>
    </message>
    <message>
        <source>Find the last moment at which both left columns can rise. Blue tags show the tile that each slide will bring.</source>
        <translation>左の2列がどちらも上がれる最後の瞬間を探しましょう。青いラベルは、各方向で次に出るタイルです。</translation>
    </message>
    <message>
        <source>A great wish fulfilled: 2048</source>
        <translation>ついに2048ができました</translation>
    </message>
    <message>
        <source>Splendid! You made %1</source>
        <translation>お見事！ %1ができました</translation>
    </message>
    <message>
        <source>Your largest tile is %1, and you scored %L2.</source>
        <translation>最大のタイルは%1、得点は%L2点でした。</translation>
    </message>
</context>
<context>
    <name>modori::ui::UnseenCards</name>
    <message>
        <source>Unseen cards</source>
        <translation>見えていない札</translation>
    </message>
    <message>
        <source>Each of these is in another hand, or in the stock.</source>
        <translation>どれも、相手の手札か山札の中にあります。</translation>
    </message>
    <message>
        <source>all seen</source>
        <translation>すべて見えています</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>ジョーカー</translation>
    </message>
</context>
<context>
    <name>modori::ui::WatchBar</name>
    <message>
        <source>A friend&apos;s game</source>
        <translation>友だちのゲーム</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競争</translation>
    </message>
    <message>
        <source>The end of your friend&apos;s game</source>
        <translation>友だちのゲームはここまで</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>もう一度観戦</translation>
    </message>
</context>
<context>
    <name>modori::ui::YakuGuide</name>
    <message>
        <source>Yaku Guide</source>
        <translation>役の一覧</translation>
    </message>
    <message>
        <source>Yaku</source>
        <translation>役</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>札</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>modori::ui::YakuProgressModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>もうできない役</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
</context>
</TS>
