### Traditional Chinese. en.ftl explains the form.

language = 繁體中文
    .codes = zh-hant zh-tw zh-hk zh-mo

## Names

computer-names = 熊貓 老虎 仙鶴 猴子 狐狸 青龍
nameless = 玩家
forgotten = 已刪除的玩家
untitled = 你的群組
practice-title = 練習場
comma = 、
off-words = 取消 關 關閉 不用

level =
    .easy = 新手
    .strong = 高手

kind =
    .trips = 豹子
    .straight_flush = 順金
    .flush = 金花
    .straight = 順子
    .pair = 對子
    .high_card = 散牌
    .special = 特殊 235

## Buttons

button =
    .new = 🃏 開一桌
    .practice = 🤖 和電腦練一局
    .add-to-group = 把我加入群組
    .join = 入座 { $amount }
    .leave = 離桌
    .deal = 發牌
    .cards = 手牌
    .look = 👀 看牌
    .bet = 下注 { $price }
    .call = 跟注 { $price }
    .raise = 加注到 { $price }
    .compare = ⚔比牌 { $price }·{ $name }
    .allin = 孤注一擲 { $price }
    .fold = 棄牌
    .manual = 取消自動跟
    .away = 暫離
    .back = 我回來了
    .rebuy = 補籌碼 { $amount }
    .refill = 領救濟金，帶入 { $amount }
    .computer = + 🤖 { $level }
    .more_seats = 加座
    .settings = ⚙️ 設定
    .done = 完成
    .history = ‹ 歷史場次
    .show = 亮牌
    .review = 🎓 覆盤
    .score = 📊 戰況
    .nextgame = 🔔 下次叫我
    .go-to-table = 前往牌桌
    .hands = 📜 逐局回顧
    .chart = 📈 走勢圖
    .evening = ‹ 這一場
    .older = 更早 ›
    .newer = ‹ 較新
    .newest = ‹ 最新
    .move_game = 改時間
    .skip_game = 本週不打
    .cancel_game = 取消
    .new_game = 再約一場
    .step-back = ‹ 返回
    .other-zones = 其他時區 ›
    .today = 今天
    .tomorrow = 明天
    .later-days = 更晚 ›
    .other-times = 其他時間 ›
    .once = 只約這次
    .weekly = 每週都約
    .whole-list = 完整名單
    .previous-page = ‹ 上一頁
    .next-page = 下一頁 ›
    .end_season = 提前結束本賽季（管理員）
    .forget = 刪除我的資料
    .cancel = 取消
    .autocall = 自動跟 { $price }
    .autocall-up-to = 自動跟 ≤{ $price }
    .wait = ⏳ 稍等
    .last-round = 最後一輪
    .pause = ⏸
    .resume = 繼續
    .unkick = 撤銷
    .sit = 入座
    .buy = 帶入 { $amount }
    .help = ❓
    .longer = ⏱
    .menu = ⋯ 更多
    .host = 👑 房主
    .end = 🏁 打完這局就散桌
    .close = 🏁 散桌
    .last = 再打 { $count } 局
    .match = 設定局數…
    .whom = 請人離桌…
    .compare-briefly = ⚔ { $name }
    .autocall-briefly = 自動跟
    .practice-settings = ⚙️ 練習桌設定
    .learn = 🎓 教我玩
    .next = 下一步

## The table

lobby-heading = 🃏 <b>炸金花</b>
lobby-ante = 每局底注 { $ante }
lobby-house-rule = 特別玩法：{ $rule }
lobby-turn = 每步限時 { $seconds } 秒
lobby-house-rules = 本桌有特別玩法，見 /rules
host = 房主 { $name }
lobby-seats = <b>座位 { $taken }/{ $of }</b>
lobby-wait = 按「入座」上桌，兩人就能開局。
unranked = 不計排行
lobby-ready = 人齊了就按「發牌」。
house-rule =
    .compare_from = 第 { $value } 輪起可比牌
    .blind_rounds = 必悶 { $count } 輪
    .a23 = { $value ->
        [high] A23 是第二大的順子
       *[low] A23 算順子
    }
    .bonus = 無喜金
    .straight_over_flush = 順子大於金花
    .special = { $value ->
        [aces] 235 只吃 AAA
       *[off] 235 算散牌
    }
    .suit_ties = 同點比花色
    .compare_fee = 比牌不加倍
    .cap = 單注上限 { $value }
    .bet_limit = 最多 { $value } 輪
    .open_showdown = 開牌亮牌
pot = 底池 <b>{ $pot }</b>
price =
    .call = 悶牌跟 { $blind } / 看牌跟 { $seen }
    .compare = 比牌 { $price }，或棄牌
    .allin = 孤注一擲 { $price }，或棄牌
compare-price = 比牌 { $price }
to-play = 輪到 { $name }
others =
    .out = 本局出局：{ $name }
    .timed-out = ⌛ 逾時：{ $name }
    .away = 💤 暫離：{ $name }
    .short = 籌碼不足：{ $name }
    .leaving = 即將離桌：{ $name }
    .left = 已離桌：{ $name }
    .next-hand = 下局加入：{ $name }
    .watching = 觀戰：{ $name }
tap-join-to-play = 按「入座」繼續玩
tap-back-to-play = 按「我回來了」
auto-call-stopped =
    .raised = 🔁 有人加注，自動跟注已停：{ $name }
    .looked = 🔁 看了牌，自動跟注已停：{ $name }
    .no_call = 🔁 無法再跟，自動跟注已停：{ $name }

hand-heading = 🃏 <b>第 { $number } 局</b>
hand-heading-of = 🃏 <b>第 { $number }/{ $of } 局</b>
ante = 底注 { $ante }
dealer = 莊家 { $name }
round = 第 { $at }/{ $of } 輪
last-round = 最後一輪
countdown = { $seconds } 秒後
countdown-minutes = { $minutes } 分鐘後
time-left = 剩 { $seconds } 秒
seat =
    .blind = 悶牌
    .seen = 已看牌 👀
    .dealer = 莊家
    .away = 暫離 💤
    .short = 籌碼不足
    .leaving = 即將離桌
move =
    .look = { $name } 看牌
    .bet = { $name } 下注 { $price }
    .call = { $name } 跟注 { $price }
    .raise = { $name } 加注到 { $price }
    .compare-won = { $name } 花 { $price } 比牌贏了 { $other }
    .compare-lost = { $name } 花 { $price } 比牌輸給 { $other }
    .allin-won = { $name } 孤注一擲 { $price }，比贏了所有人
    .allin-lost = { $name } 孤注一擲 { $price }，沒能比贏所有人，出局
    .fold = { $name } 棄牌
    .timed-out = { $name } 逾時棄牌
hint =
    .compare = ⚔ 比牌：付籌碼找一家比大小，小的出局。
    .compare-later = ⚔ 第 { $round } 輪起可比牌。
    .blind = 本桌必悶 { $count } 輪，之後才能看牌。
    .last-round = 最後一輪：不能再跟注，只能比牌或棄牌。
    .cap = 已到單注上限，不能再加注。
    .all-in = { $name } 跟不起了。孤注一擲是押上全部籌碼，比所有人都大才算贏。
    .few-chips = { $name } 還跟得起，但有些加注或比牌籌碼不夠。
    .look = 👀 看牌只有你自己看得到，看了下注加倍。
result =
    .fold = 🏆 對手棄牌，{ $name } 贏得 { $pot }
    .compare = 🏆 { $name } 比贏 { $others }，贏得 { $pot }
    .all_in = 🏆 孤注一擲比牌，{ $name } 勝過 { $others }，贏得 { $pot }
    .showdown = 🏆 強制比牌，{ $name } 勝過 { $others }，贏得 { $pot }
    .briefly = 🏆 { $name } 贏得 { $pot }
upset =
    .tie = { $other } 和 { $name } 一樣大，主動比的人輸。
    .suits = { $other } 和 { $name } 點數相同，輸在花色。
    .special = { $name } 的 235 吃了 { $other } 的豹子。
result-bonus-briefly = 🎁 喜金 { $bonus }
of-hand = 第 { $number } 局：{ $news }
rules-changed = ⚙️ 本局起：{ $rule }
rules-changed-briefly = ⚙️ 規則有變，見 /rules
computer-rebought = { $name } 補了籌碼。
result-bonus = 🎁 { $kind }喜金：每家 { $each }，共 { $bonus }
result-bonus-short = 🎁 { $kind }喜金：每家 { $each }，不夠的付完為止，共 { $bonus }
hand-void = 本局作廢，下的注已全部退回。
last-hand = 上一局：{ $name } 贏得 { $pot }
last-hand-with-bonus = 上一局：{ $name } 贏得 { $pot }，另得喜金 { $bonus }
next-hand = 下一局：{ $when }
next-hand-waits = 湊滿兩人就開下一局。
waiting-list = 排隊：{ $name }
closing-after-hand = 本局結束後散桌。
got-a-seat = 🪑 { $name }，有空位了，你已入座。
nudge = 🔔 { $name }，輪到你了。
seat-held = 🪑 { $name } 的座位保留到第 { $number } 局結束
seat-held-briefly = 🪑 { $name } 的座位保留一分鐘
your-seat-held = 有人排隊的話，你的座位保留到第 { $number } 局結束。
new-host = 👑 現在由 { $name } 當房主。
computer-left = 🚪 { $name } 已離桌
lost-seat =
    .left_group = 🚪 { $name } 已退出群組，隨之離桌
    .kicked = 🚪 { $name } 被請離，房主可用 /unkick 復原
    .sat_out_too_long = 🚪 { $name } 十分鐘沒上場，已離桌。想回來請按「入座」。
    .away_while_others_wait = 🚪 { $name } 暫離，座位讓給了排隊的人。想回來請按「入座」。
    .short_while_others_wait = 🚪 { $name } 籌碼不足，座位讓給了排隊的人。想回來請按「入座」。
    .rotated = 🔄 { $name } 坐得最久，輪到讓位，已排到隊尾。
you-lost-seat =
    .kicked = 你被請離了牌桌，籌碼已換回金幣。房主或管理員撤銷之後可以回來，下一桌也不受影響。
    .sat_out_too_long = 你十分鐘沒上場，已經離桌，籌碼已換回金幣。想回來，請到群組裡按「入座」。
    .away_while_others_wait = 你在暫離，座位讓給了排隊的人，籌碼已換回金幣。想回來，請到群組裡按「入座」。
    .short_while_others_wait = 你的籌碼不夠打了，座位讓給了排隊的人，剩下的已換回金幣。想回來，請到群組裡按「入座」。
    .rotated = 本桌輪流上場，你坐得最久，先讓一讓。籌碼幫你留著，輪到你時我會提醒你。
you-got-a-seat = 🪑 有空位了，你已入座，下一局發牌給你。
closed-for =
    .last_hand = 🏁 最後一局打完了。
    .idle = 一直沒人玩。想玩的話再開一桌就好。
    .abandoned = 我沒辦法再在原來的地方主持這一桌了。想玩的話請重新開桌。
deserted = 桌上沒人了，誰都可以散桌或另開一桌。
hands-left = { $count ->
        [1] 🏁 下一局是最後一局。
       *[other] 🏁 還要打 { $count } 局。
    }
hands-left-with-this = { $count ->
        [1] 🏁 這是最後一局。
       *[other] 🏁 算上這局還剩 { $count } 局。
    }
paused = ⏸ <b>{ $name } 暫停了牌局</b>，{ $when }自動繼續。
paused-briefly = ⏸ <b>已暫停</b>
paused-in-practice = ⏸ <b>已暫停。</b>{ $when }自動繼續，也可以隨時按「繼續」。
private-link = 📩 <a href="{ $link }">按這裡，私訊接收手牌</a>
more-menu = 💰 選擇要帶多少籌碼。已經打過牌的話，按一下就補這麼多。
host-menu = 👑 <b>房主選單</b>
host-menu-last = 打完第 { $number } 局散桌。
next-step =
    .join = 按「入座」上桌，籌碼是免費的。
    .waiting = 桌子滿了，有空位時我會通知你。
    .resume = 牌局已暫停，按「繼續」接著玩。
    .leaving = 本局結束後退還你的籌碼。
    .short = 籌碼不夠了，按「入座」補籌碼。
    .away = 你已暫離，按「入座」繼續玩。
    .watch = 這一局沒有你，等下一局吧。
    .gather = 兩人才能開局。等朋友入座，或在「更多」裡加電腦玩家。
    .deal = 人到齊就按「發牌」。
    .next-hand = 下一局會自動開始，按「發牌」可以快一點。
    .wait = 等 ▶ 輪到你。「看牌」只有你看得到，看了下注加倍。
    .wait-seen = 等 ▶ 輪到你。
    .open = 輪到你了。按「下注」留在局裡，不想玩就「棄牌」。⏱ 可以加時。
    .play = 輪到你了。按「跟注」留在局裡，不想玩就「棄牌」。⏱ 可以加時。
    .compare = 輪到你了。按 ⚔ 找一家比牌，小的出局；或是「棄牌」。
    .all-in = 輪到你了。「孤注一擲」要比所有人都大才算贏；或是「棄牌」。
special-in-short =
    .trips = 雜色 235 只吃豹子。
    .aces = 雜色 235 只吃 AAA。
    .off = A 最大。
a23-in-short =
    .off = A23 不算順子。
    .low = A23 是最小的順子。
    .high = A23 僅次於 QKA。
table-closed = <b>已散桌。</b>籌碼已全部換回金幣。
table-set-aside = 這張牌桌沒能恢復，已散桌。籌碼和已下的注都已換回金幣。

## A player's own cards

cards-heading = { $title } · 第 { $number } 局
face-down = 你還沒看牌。悶著下注只付一半，按「看牌」之後加倍。
folded-blind = 你沒有看牌，這手牌就不翻開了。
odds = 比 { $percent }% 的牌大
seen-pays-double = 看牌之後，下注加倍。
your-turn = ▶ <b>輪到你了</b> · { $title }
your-gain = 本局輸贏：<b>{ $gain }</b>
you-are =
    .alone = 兩人才能開局。按「更多」加一位電腦玩家。
    .folded = 你已棄牌。
    .beaten = 你比牌輸了，本局結束後可以查看雙方的牌。
    .away = 你已暫離。按「我回來了」繼續玩。
    .short = 籌碼不夠打下一局了，請按「補籌碼」。
    .timed-out = 你逾時了，本局算棄牌。
    .all-in = 孤注一擲沒能比贏所有人，你已出局。本局結束後可以查看比過的牌。
your-auto-call-stopped =
    .raised = 有人加注，自動跟注已停止。
    .looked = 自動跟注已停止，需要的話再按一次。
    .no_call = 你不能再跟注了，自動跟注已停止。
cards-now = 本局：{ $cards }
cards-last = 第 { $number } 局
cards-still-blind = 你還沒看牌，想看就按「看牌」。
cards-old = 上一局（第 { $number } 局）的舊牌：
you-timed-out = 你逾時了，那一局算棄牌，現在是暫離。按牌桌上的「入座」繼續玩。
you-sit-out = 你已暫離。按牌桌上的「入座」繼續玩。
confirm-join = 再按一次「入座」，帶入 { $amount } 籌碼。想帶別的數目，可以寫在 /join 後面，或等這局結束後按「更多」。
cards-none = 現在沒有你能查看的牌。
cards-come-here = 好了，以後你的牌會傳到這裡。回群組裡繼續玩吧。

## Toasts and one-line replies

joined = 已入座，{ $stack } 免費金幣換成了籌碼。
joined-watching = 已入座，帶入 { $stack } 籌碼，下一局開始玩。
joined-waiting = 座位已滿，你排在第 { $place } 位。
rebought = 你現在有 { $stack } 籌碼。
rebuy-later = 本局結束後為你補上 { $chips } 籌碼。
rebuy-not-needed = 你的籌碼還夠用。想多帶一些，請輸入 /rebuy。
refill-offer = 至少需要 { $least } 金幣，你只有 { $wallet }。可以領救濟金，補到 { $coins }。
confirm-refill = 至少需要 { $least } 金幣，你只有 { $wallet }。再按一次即可領救濟金，補到 { $coins }，並帶入 { $amount }。
refilled = 金幣已補到 { $coins }，並換了 { $amount } 籌碼。
refill-not-needed = 不足 { $least } 才能領救濟金。算上本群組各桌的籌碼和已下的注，你還有 { $total }。
left = 你已離桌，籌碼已換回金幣。
left-after-hand = 你已離桌，籌碼會在本局結束後換回金幣。
confirm-leave = 現在離桌等於棄牌。確定的話，再按一次「離桌」。
confirm-close = 散桌後大家都不能再玩了。確定的話，再按一次。
confirm-more = 你剛補過籌碼。再按一次，就再帶入 { $amount }。
confirm-buy-in = 底注調高了，剛才沒有扣金幣。再按一次就帶入 { $amount }。
confirm-fold = 還沒輪到你。確定要棄牌，就再按一次「棄牌」。
confirm-price = 看牌之後，這一步要 { $price }。剛才沒有扣籌碼，再按一次就照這個數下注。
confirm-auto-call = 現在每輪跟 { $price }。再按一次，就照這個數目自動跟注。
confirm-auto-call-again = 你的自動跟注已經停了：現在跟注要 { $price }。再按一次，就照這個數重新開啟。
sat-out = 下一局起不發牌給你。座位保留 10 分鐘，回來請按「入座」。
sat-out-for-good = 有人在排隊，本局結束後座位就讓給別人了。想留下，請在那之前按「入座」。
stepped-down = 你沒有入座，現在也不再是房主了。
kick-nobody = 桌上沒有別人可以請離。
kick-self = 不能請自己離桌。想走請按「離桌」。
kick-host = 只有群組管理員能請房主離桌。
seat-given-away = 有人在排隊，座位已讓出。你的籌碼已換回金幣。
came-back = 歡迎回來，下一局就發牌給你。
came-back-short = 歡迎回來。籌碼不夠玩下一局了，請輸入 /rebuy 補籌碼。
not-away = 你沒有暫離。
came-back-without-buying = 歡迎回來。你還有 { $stack } 籌碼，所以沒有扣金幣。想加籌碼請輸入 /rebuy { $amount }
you-paid = 已下注 { $price }。
your-move =
    .compare-won = ⚔ 花 { $price } 比牌，你贏了 { $other }！
    .compare-lost = ⚔ 花 { $price } 比牌，你輸給了 { $other }。
    .allin-won = ⚔ 孤注一擲 { $price }，你比贏了所有人！
    .allin-lost = ⚔ 孤注一擲 { $price }，沒能比贏所有人，你已出局。
you-folded = 你已棄牌。
looked-by-typing = 你已看牌，之後下注加倍。按「👀 看牌」就能看到，只有你看得見。
price-not-shown = 現在要 { $price }，所以沒有扣籌碼。想付這麼多就再輸入一次。
raise-how-much = 加到多少？{ $least } 到 { $most } 都行，例如 /加注 { $example }
raise-how-much-seen = 加到多少？{ $least } 到 { $most } 之間的雙數都行，例如 /加注 { $example }
compare-with = 和 跟 與 同 比
deals-at-a-table = 開局
compare-with-whom = 和誰比？請在 /比牌 後面寫上還在局中的玩家的名字，或者按 ⚔。
which-table = 你同時在好幾張牌桌上，我分不清是哪一桌。請按那一桌的按鈕，或到那個群組輸入這個指令。
done-at-table = 好了，已在「{ $title }」的牌桌上生效。
auto-call-on = 已開啟自動跟注：每輪跟 { $price }，這個數一變就停。再按一次可取消。
auto-call-off = 已取消自動跟注。
computer-seated = { $name } 已入座。有電腦玩家的牌局不計入排行。
no-such-level = 請輸入 /addbot 新手 或 /addbot 高手。
kick-whom = 要請誰離桌？
kick-absent = 桌上沒有這個人。只要輸入 /kick，就可以從名單裡選。
kicked = 已請 { $name } 離桌，籌碼如數退還。
kicked-after-hand = { $name } 將在本局結束後離桌。
unkick-whom = 要讓誰回來？
unkick-nobody = 本桌沒有請離過這個人。
unkicked = { $name } 可以回到本桌了。
you-paused = 已暫停，桌上的人都可以按「繼續」。
time-added = 已加時 { $seconds } 秒，每局只能加一次。
seated-or-admin = 只有桌上的玩家和群組管理員可以操作。
closes-after = 打完第 { $number } 局就散桌。想接著玩請輸入 /last 取消
no-last-hand = 不限局數，接著玩。
last-too-many = 最多 { $most } 局。
no-table = 這裡還沒有牌桌，輸入 /newtable 開一桌吧。
no-table-in-private = 你不在任何牌桌上。請到群組入座，或輸入 /practice 和電腦練一局。
table-already-open = 這裡已經有一桌了，輸入 /table 就能看到。
too-many-tables = 一個群組最多同時開 { $most } 桌，請先散掉一桌。
host-of-too-many = 你已經是 { $most } 桌的房主，不能再開了。請先散掉一桌，或者請別人來開。
practice-is-full = 現在有 { $most } 人在練習，名額已滿。請過幾分鐘再來，或者到群組裡玩。
only-in-groups = 這個指令要在群組裡用。在這裡可以輸入 /practice 和電腦玩。
only-in-private = 這個指令要私訊我才能用。在群組裡可以輸入 /newtable，再輸入 /addbot。
unknown-command = 沒有這個指令，請看 /help。
unknown-move = 沒看懂。可以輸入 /跟注 /加注 /比牌 /棄牌，或直接按按鈕。
takes-nothing = 這個指令後面不帶數目或名字，所以我沒有執行。確定的話，只輸入 { $command }
not-that-price = 這次要 { $price }，不是 { $amount }，所以沒有扣籌碼。想付 { $price } 的話，不寫數目再輸入一次。
not-blind = 你已經看過牌，不能再悶了。輸入 /跟注 付 { $price }。
auto-call-typed = 已開啟自動跟注：每輪跟 { $price }，金額一變就停。想停就輸入 /取消自動跟
made-up-sender = 你正以匿名或頻道身分發言，我認不出你。請直接按「入座」按鈕。
host-or-admin = 只有房主（{ $name }）和群組管理員可以操作。
admin-only = 這一桌沒有房主，只有群組管理員可以操作。
admin-or-new-host = 只有房主和群組管理員可以操作。輸入 /newtable 開一桌，你就是房主。
seated-only = 只有房主和已入座的玩家可以操作。
admins-unknown = 暫時查不到群組管理員名單，請稍後再試。
private-bot = 這是私人機器人，只在指定的群組裡服務。
rehearsal = 連線測試，稍後會自動刪除。
chat-not-allowed = 這是私人機器人。若要在本群組使用，請機器人的主人把 <code>{ $id }</code> 加入 ALLOWED_CHATS。
too-fast = 按得太快了，請稍等一下。
double-tap = 像是連按了兩下，所以沒有生效。需要的話請再按一次。
try-again = 儲存失敗，剛才的操作沒有生效。請稍後再試。
our-fault = 我這邊出了點問題，請再試一次。

amount =
    .words = 塊錢 塊 元 個 籌碼 金幣 把 局
    .minutes = 分 分鐘
    .hours = 小時 個小時 鐘頭 個鐘頭
    .no-time = 可以暫停 1 到 { $most } 分鐘。請寫成 /pause 10 或 /pause 1小時，也可以只輸入 /pause
    .unreadable = 看不懂這個金額，請寫成 500、1,000 或 1萬 這樣。
    .ambiguous = 這個金額有兩種讀法，請寫成 1000 或 1,000 這樣。
    .one-or-two = 這是一個數還是兩個數？底注加上限請寫 { $ante } { $cap }，只定底注請寫 { $ante }{ $cap }。
    .not-positive = 金額必須大於零。
    .fractional = 金額必須是整數。
    .too-large = 金額太大了，最多 { $most }。
    .too-many = { $count ->
        [1] 只寫一個金額就好，例如 /join 1000。
       *[other] 只寫底注和單注上限就好，例如 /newtable 10 200。
    }
    .fillers = 再 大概
    .one-hand = 這局 本局 這把
out-of-range =
    .ante = 底注必須在 { $low } 到 { $high } 之間。
    .cap = 以這個底注，單注上限必須在 { $low } 到 { $high } 之間。

refusal =
    .hand_over = 這一局已經結束，等下一局吧。
    .no_such_seat = 這一局沒有你，等下一局吧。
    .not_live = 你已出局，等下一局吧。
    .not_your_turn = 還沒輪到你，等名字前出現 ▶ 再按。
    .already_seen = 你已經看過牌了，按「手牌」可以再看。
    .must_stay_blind = 本桌必悶，再悶 { $turns } 輪才能看牌。
    .last_round = 已到輪數上限，只能比牌或棄牌。
    .raise_too_small = 加得太少了，至少要多加 { $least }。
    .over_cap = 超過了單注上限 { $cap }，請少加一些，或是跟注。
    .compare_too_early = 第 { $round } 輪起或只剩兩人時才能比牌，現在請跟注或棄牌。
    .bad_opponent = 這位玩家已經出局，換一位吧。
    .cannot_pay = 這次要 { $price }，你只有 { $stack }。請換個便宜的動作，或是棄牌。
    .can_still_pay = 你的籌碼還夠，請跟注、比牌或棄牌。跟不起時才能孤注一擲。
    .folded_blind = 你沒看牌就棄了，這手牌不能亮。
    .out_of_date = 這個按鈕已失效，請按最新的。
    .not_dealt_in = 這一局沒有你。還沒入座的話按「入座」，下一局就能玩。
    .not_seated = 你還沒有入座，請按「入座」。
    .already_seated = 你已經入座了。想加籌碼請輸入 /rebuy。
    .already_waiting = 你已在排隊，有空位時我會通知你。
    .already_leaving = 你將在本局結束後離桌，到時可以重新入座。
    .table_full = { $seats } 個座位都坐滿了。房主可以在 /settings 裡加座。
    .seats_taken = 桌上已有 { $seated } 人，有人離桌之後才能再減座位。
    .too_many_computers = 一桌最多 { $most } 個電腦玩家。想換一個，先在「更多」裡請走一個。
    .table_closing = 本局結束後就散桌，之後誰都可以再開一桌。
    .waiting_list_full = 排隊已滿 { $most } 人，請稍後再來。
    .buy_in_too_small = 太少了，至少要換 { $least } 籌碼。
    .wallet_too_small = 你只有 { $wallet } 金幣，不夠帶這麼多。
    .broke = 至少需要 { $least } 金幣，你只有 { $wallet }。可以請房主在 /settings 裡調低底注。
    .hand_running = 本局還在進行，下一局會自動開始。
    .too_few_players = 至少兩人才能開局。找朋友入座，或輸入 /addbot 加入電腦玩家。
    .cannot_auto_call = 這一局你不能再跟注了，輪到你時請按按鈕。
    .kicked = 你已被請離本桌。房主或管理員可用 /unkick 撤銷。
    .paused = 牌局暫停中，桌上的人都可以按「繼續」。
    .not_paused = 牌局沒有暫停，繼續玩就好。
    .already_paused_once = 每人每局只能暫停一次。可以請別人暫停，或等下一局。
    .time_already_added = 每局只能加時一次。想休息一下可以按 ⏸。

## Settings

settings-heading =
    ⚙️ <b>設定</b>
    設定會儲存下來，從下一局起生效。按名稱可查看說明。
settings-house-rules = <b>本桌玩法：</b>{ $rules }
section =
    .main = 常用
    .betting = 下注
    .hands = 牌型
    .table = 牌桌
preset =
    .sheet = 標準規則
    .house = 必悶玩法
choice =
    .ante = 底注 { $value }
    .seats = { $value } 個座位
    .turn_seconds = 限時 { $value } 秒
    .cap = 上限 { $value }
    .bet_limit = 最多 { $value } 輪
    .compare_from = 第 { $value } 輪起可比
    .blind_rounds = { $count ->
        [0] 不必悶
       *[other] 必悶 { $value } 輪
    }
    .compare_fee = { $count ->
        [1] 比牌不加倍
       *[other] 比牌付 { $value } 倍
    }
    .a23 = { $value ->
        [low] A23 最小順
        [high] A23 第二大
       *[off] A23 不算順
    }
    .bonus = 喜金
    .straight_over_flush = 順子大於金花
    .special = { $value ->
        [aces] 235 吃 AAA
        [off] 235 算散牌
       *[trips] 235 吃豹子
    }
    .suit_ties = 同點比花色
    .rotate_every = { $count ->
        [0] 不換人
       *[other] 每 { $value } 局換人
    }
    .pictures = 精彩牌局配圖
    .match_hands = { $count ->
        [0] 不限局數
       *[other] 共 { $value } 局
    }
    .open_showdown = 開牌亮牌
about =
    .ante = 發牌時每位玩家先投入的籌碼。
    .seats = 一局最多幾人，可選 2 到 12 人。坐滿之後再來的人排隊。
    .turn_seconds = 每一步的思考時間，逾時算棄牌並暫離。
    .cap = 單注上限：每次跟注或加注的上限。
    .bet_limit = 輪數上限：可以跟注、加注的輪數，之後只能比牌。
    .compare_from = 從第幾輪起可以比牌。只剩兩人時隨時可以比。
    .blind_rounds = 每位玩家要先悶幾輪才能看牌。
    .compare_fee = 發起比牌時，付一次還是兩倍跟注的籌碼。
    .a23 = A23 可以不算順子，可以算最小的順子，也可以僅次於 QKA。
    .bonus = 以順金、豹子或特殊 235 獲勝時是否有喜金。
    .straight_over_flush = 兩種牌型是否對調。通常是金花大。
    .special = 雜色 235 可以吃所有豹子，可以只吃 AAA，也可以只算散牌、沒有喜金。
    .suit_ties = 比牌時點數相同，是否按最大一張的花色（♠ ♥ ♣ ♦）分勝負。不比花色則發起者輸。
    .rotate_every = 有人排隊時，每打這麼多局，坐得最久的玩家就讓出座位。
    .pictures = 出現罕見牌型或最大的底池時，是否在群組裡留一張圖。每五局最多一張。
    .match_hands = 打到第幾局為止。打完就散桌，並公布戰報。
    .open_showdown = 一局以比牌、孤注一擲或強制比牌結束時，是否連輸家的牌也亮給大家看。
own-settings = ⚙️ <b>個人設定</b>
    輪到你時，什麼時候響鈴提醒？在私訊裡出牌的話會馬上提醒，除非選了「從不」。
buzz =
    .at_once = 馬上
    .late = 遲遲沒動時
    .never = 從不
confirm-ante = 底注調到 { $ante } 後，有 { $count } 位玩家的籌碼不足 { $least }，須補籌碼才能繼續。確定要調，請再按一次「+」。
more-seats = 本桌現有 { $seats } 個座位，剛入座的人從下一局開始玩。
more-seats-not-needed = 現在沒有人排隊。
more-seats-at-most = 一桌最多 { $most } 個座位。可以在別的主題裡再開一桌，或在 /settings 裡設定換人。
anonymous-admin = 只有房主和管理員可以操作，而我無法從按鈕認出匿名管理員。如果你是匿名管理員，請先關閉「保持匿名」，過一分鐘再試。
choice-made = { $choice }，下一局起生效。
choice-at-limit = { $choice }，不能再調了。
language-set = 本群組的牌桌改用繁體中文。只想改自己的語言，請私訊我 /settings。
own-language-set = 以後私訊和彈出視窗都用繁體中文。

## The evening

score-heading = 📊 <b>本場戰況</b>
score-after = 已玩 { $count } 局
score-in-full = ……完整名單見 /score
score-empty = 這裡還沒有玩完任何一局，暫無戰況。
scorecard-heading = 🏁 <b>本場戰報</b>
played-minutes = { $minutes } 分鐘
played-hours = { $hours } 小時 { $minutes } 分鐘
bought-in = 帶入 { $chips }
standings-left-out = ……中間還有 { $count } 人，詳見 /history
biggest-pot = 💰 最大底池：{ $pot } · { $name } · 第 { $number } 局
best-hand = ✨ 亮出的最大牌：{ $cards } · { $name }
title =
    .big_winner = 👑 <b>大贏家</b> { $name } · 淨贏 { $count }
    .blind_king = 🙈 <b>悶王</b> { $name } · 悶贏 { $count } 局
    .compare_king = ⚔ <b>比牌王</b> { $name } · 比贏 { $count } 次
    .bluff_king = 🦊 <b>偷雞王</b> { $name } · 偷雞得手並亮牌 { $count } 次
    .streak_king = 🔥 <b>連勝王</b> { $name } · 連贏 { $count } 局
    .comeback_king = 🚀 <b>翻盤王</b> { $name } · 一度落後 { $count }
moment =
    .rare_hand = 🌟 <b>難得一見</b> · 第 { $number } 局
    .biggest_pot = 💰 <b>開場以來最大的底池</b> · 第 { $number } 局
showed = { $name } 亮牌：{ $cards }
you-showed = 你第 { $number } 局的牌已亮給大家：{ $cards }
show-public = 你第 { $number } 局的牌，大家已經看得到了。
show-too-late = 第 { $number } 局已經不能亮牌了：亮牌要趕在下一局結束之前，或散桌後一分鐘之內。
show-not-yours = 你沒有參加第 { $number } 局，沒有牌可亮。
achieved = { $name } 達成成就{ $achievement }
achieved-compares = 「過關斬將」：一局之內比贏 { $figure } 家並獲勝
achievements = 🏅 <b>成就 { $count }/{ $of }</b>
achievement-name =
    .blind_pot = 「悶聲發大財」
    .blind_compare = 「盲狙」
    .bluff = 「空城計」
    .special = 「四兩撥千斤」
    .trips = 「豹子頭」
    .straight_flush = 「金光大道」
    .all_in = 「背水一戰」
    .compares = 「過關斬將」
    .bad_beat = 「冤家路窄」
    .streak = 「勢如破竹」
    .comeback = 「東山再起」
achievement =
    .blind_pot = 「悶聲發大財」：不看牌贏下 { $figure } 倍底注的底池
    .blind_compare = 「盲狙」：悶著找看過牌的人比牌，並贏下這一局
    .bluff = 「空城計」：偷雞得手，還亮了牌
    .special = 「四兩撥千斤」：用 235 獲勝
    .trips = 「豹子頭」：用豹子獲勝
    .straight_flush = 「金光大道」：用順金獲勝
    .all_in = 「背水一戰」：孤注一擲並獲勝
    .compares = 「過關斬將」：一局之內比贏至少 { $figure } 家並獲勝
    .bad_beat = 「冤家路窄」：拿金花或更大的牌比輸，還亮了牌
    .streak = 「勢如破竹」：連贏 { $figure } 局
    .comeback = 「東山再起」：輸掉 { $figure } 倍底注後反敗為勝
next-game-noted = 🔔 記下了。本群組下次開新桌、有人入座時，我會私訊叫你一次。如果你還沒和我私訊過，請先點開：{ $bot }
next-game-cancelled = 好的，下次開桌不叫你了。
next-game-how = 輸入 /nextgame，下次開桌我叫你；輸入 /nextgame 取消，就不叫了。
next-game-full = 本群組已有 { $most } 人訂了開桌提醒，名額滿了，下次開桌後再試吧。
next-game-is-on =
    🔔 開新桌了，快來入座！
    這則提醒只傳一次。下次還要提醒，請在群組裡輸入 /nextgame。

## The coach

review =
    .heading = 🎓 <b>第 { $number } 局覆盤</b>
    .nothing = 這一局沒有需要你做決定的地方。
    .blind = { $verdict } · 第 { $round } 輪，悶牌：{ $move }
    .seen = { $verdict } · 第 { $round } 輪：{ $move }
    .chance = 你是全場最大的機率約 { $percent }%。
    .needed = 比牌要花 { $price }，能贏 { $pot }，勝算要有 { $percent }% 左右才划算。
    .needed-short = 你只剩 { $price }，能贏 { $pot }，勝算要有 { $percent }% 左右才划算。
    .cost = 這樣打，平均每次虧 { $chips } 籌碼左右。
    .next = 💡 <b>下次記得：</b>{ $tip }
review-verdict =
    .good = ✅ 打得好
    .close = 🤔 說得過去
    .mistake = ❌ 失誤
review-made =
    .bet = 你下注 { $price }
    .call = 你跟注 { $price }
    .raise = 你加注到 { $price }
    .compare = 你花 { $price } 比牌
    .allin = 你孤注一擲，押上 { $price }
    .fold = 你棄了牌
review-sign =
    .none = 場上還沒有人看牌後下注。
    .bet = { $name } 看了牌還繼續下注。
    .raised = { $name } 看牌後加了注。
    .won_compare = { $name } 比牌贏過一家。
review-why =
    .good-fold = 勝算不夠，棄牌省下了籌碼。
    .worth-staying = 勝算綽綽有餘，值得跟。
    .good-compare = 勝算綽綽有餘，值得比。
    .good-raise = 你多半領先，就該讓別人多付籌碼。
    .cheap-blind = 悶牌只付一半，這樣不算貴。
    .either-way = 兩個數字差不多，繼續打或棄牌都可以。
    .thin-raise = 這手牌沒有明顯優勢，不必加注。
    .bluff = 這是偷雞，要別人都棄牌才划算。偶爾來一次沒關係。
    .blind-gamble = 沒看牌就是碰運氣，悶得越大，風險越大。
    .weak-call = 牌太小，不值得跟。棄牌就不用再付籌碼了。
    .weak-compare = 勝算太低，不值得花籌碼去比，不如棄牌。
    .timid-fold = 勝算明明夠，卻把底池讓給了別人。
    .hasty-compare = 牌這麼大，應該讓別人繼續下注。急著比牌就少贏了。
    .rash-bluff = 對方已經擺明有好牌，這時偷雞很難把他嚇跑。
    .stayed-blind = 對方多半有好牌，你卻還悶著付籌碼。看牌是不用花籌碼的。
    .folded-blind = 看牌不用花籌碼，說不定你的牌就是最大的。
review-tip =
    .weigh = 下注前先看看底池。跟注越貴，牌就要越大。
    .fold = 沒對子又沒大牌，就棄牌，別花籌碼硬跟。
    .stay = 有對子或更大的牌，只要跟注比底池小很多，就別棄牌。
    .build = 拿到大牌先跟注或加注幾輪，再比牌。
    .look = 便宜時才悶。注一變大就看牌，棄牌前也先看一眼。
    .bluff = 別對看牌後加過注的人偷雞。

## Between games

balance = 金幣 { $coins }
balance-with-chips = 金幣 { $coins } · 桌上籌碼 { $chips }
balance-in-hand = 金幣 { $coins } · 桌上籌碼 { $chips } · 已下注 { $in_pots }
no-wallets = 你還沒有金幣。在群組裡第一次入座時就會領到。
daily = 簽到成功，獲得 { $gift } 金幣，現有 { $coins }。
daily-wait = 今天已經簽到過了，{ $hours } 小時 { $minutes } 分鐘後再來。
hands-played = { $count } 局
stats =
    📊 <b>{ $name }</b> · { $title }
    淨輸贏：<b>{ $net }</b>
    局數：{ $hands }
    獲勝：{ $wins }（{ $won }%）
    贏過的最底池底：{ $pot }
    悶到底：{ $blind }%
    亮過的最大牌：{ $best }
    領救濟金：{ $refills } 次
stats-which = 要看哪個群組的戰績？
stats-chart = 📈 上圖橫軸是局數，縱軸是累計輸贏。
stats-empty = 你在這裡還沒有玩完任何一局。
history-heading = 📜 <b>歷史場次</b>，點開可看戰報和每一局。
history-latest = <b>最近幾局</b>，點開可看經過。
history-own = 你 { $gain }
history-empty = 還沒有已結束的牌局。
history-entry = 第 { $number } 局 · { $name } 贏得 { $pot }
moves-left-out = ……略去 { $count } 手……

## Arranging a game

game-once = 📅 <b>約局</b>
game-weekly = 📅 <b>每週約局</b>
game-organiser = { $name } 發起
game-is-below = 📅 這場約局請看下面的新訊息。
game-who-is-in = 誰要來？
answers =
    .in = ✅ 我來（{ $count }）：{ $names }
    .maybe = 🤔 再看看（{ $count }）：{ $names }
    .out = ❌ 不能來（{ $count }）：{ $names }
answer-button =
    .in = 我來
    .maybe = 再看看
    .out = 不能來
answered =
    .in = 報名成功，開桌時我會叫你。
    .maybe = 記下了，再看看。想在開桌時收到通知，請按「我來」。
    .out = 記下了，你不能來。
and-more = 另有 { $count } 個
game-over =
    .begun = 已經開桌了。
    .missed = ⚠️ 抱歉，這場我錯過了，沒能準時開桌。現在想玩請輸入 /newtable
    .cancelled = 這場已取消。
    .skipped = 本週不打。
    .stopped = 連續 { $weeks } 週沒人玩，每週約局已停止。想再約請輸入 /schedule
game-goes-on = 下一場我會提前三天再問。
game-proposed = 約好了：{ $time }
game-reminder = ⏰ 快開桌了：{ $time }
game-moved = 📅 約局改到 { $time } 了。
game-off = 📅 { $time } 的約局取消了。
game-is-on = 🔔 約的時間到了，牌桌已開好，快來入座！
game-has-begun = 這場已經開始了，請到牌桌上按「入座」；散桌了就輸入 /newtable
game-is-over = 這場約局已經結束或取消。查看最新約局請輸入 /schedule
game-full = 已有 { $most } 人回覆，名單滿了。開桌後你還是可以入座。
game-moved-too-often = 一場約局最多改 { $most } 次時間，請取消後重新約。
organiser-or-admin = 只有這場的發起人或管理員能操作。
confirm-cancel-game = 取消這場約局，並通知回覆過的人？再按一次確認。
confirm-cancel-weekly = 取消這場和之後每週的約局？再按一次確認。
confirm-skip-game = 只取消本週這場，並通知回覆過的人？再按一次確認。
plan-day = 📅 <b>約哪天？</b>
plan-or-type = 也可以直接輸入：<code>/約局 週五晚上8點</code>
plan-time = 📅 <b>{ $day }，幾點？</b>（{ $zone }）
plan-day-is-over = 📅 { $day }（{ $zone }）已經沒有可選的時間了，請返回另選一天。
plan-repeat = 📅 <b>{ $time }</b>，只約這次，還是每週都約？
plan-not-yours = 這是別人在選。想自己約一場，請輸入 /schedule
move-which = 要改哪一場的時間？
cancel-which = 要取消哪一場？
schedule-how = 約什麼時候？這個時間我看不懂。可以輸入「/約局 明晚八點半」「/約局 每週五20:00」，或只輸入 /schedule 用按鈕選。
schedule-past = 這個時間已經過了，現在是 { $time }。你想約哪天幾點？
schedule-which-half = 是 { $early } 還是 { $late }？請寫清楚再輸入一次。
schedule-which-day = 是哪一天？這樣寫有兩種意思。請寫清楚日期，例如 1月8日。
schedule-no-such-time = 沒有這個日期或時間，你想約哪天幾點？
schedule-clocks-change = 那晚正好切換日光節約時間，這個時間會重複或跳過。換個時間好嗎？
schedule-out-of-range = 最早可以約 { $least } 秒後，最晚 { $most } 天內。你想約什麼時候？
schedule-taken = 這個時間已經有約局了，查看請輸入 /schedule
schedule-too-many = 這裡已經約了 { $most } 場，不能再多了。查看請輸入 /schedule
schedule-none = 這裡還沒有約局。想約一場請輸入 /schedule
zone-which = 🌐 <b>本群組用哪個時區？</b>按一個和你時間相同的城市，或直接輸入：<code>/約局 Asia/Taipei</code>
zone-set = 本群組時區：{ $zone }，現在是 { $time }。
zone-unknown = 不認得這個時區，可以寫 Asia/Taipei、UTC 或 UTC+8。
zone-admin-only = 本群組已經選過時區，只有管理員能改。
# What people type for a day or a time. A _ stands for a space.
when-words =
    .mon = 週一 禮拜一
    .tue = 週二 禮拜二
    .wed = 週三 禮拜三
    .thu = 週四 禮拜四
    .fri = 週五 禮拜五
    .sat = 週六 禮拜六
    .sun = 週日 週天 禮拜日 禮拜天
    .today = 今天 今日
    .tonight = 今晚 今夜
    .tomorrow = 明天 明日 聽日
    .tomorrow-night = 明晚 聽晚
    .day-after = 後天
    .this-week = 這個 這 本
    .next-week = 下個 下
    .next = next
    .am = 上午 早上 清晨 凌晨
    .pm = 下午 傍晚
    .noon = 中午
    .midnight = 半夜 午夜
    .weekly = 每週 每星期
    .every = 每個 每
    .once = 僅一次 只一次
    .later = 以後 之後 後
    .hours = 個小時 小時 個鐘頭
    .minutes = 分鐘 分
    .seconds = 秒鐘 秒
    .filler = 的 到
    .move = 改時間 改期 改成 改為 改
    .zone = 時區
    .Shanghai = 北京時間
    .Taipei = 台北時間 台灣時間
    .Hong_Kong = 香港時間
when-night =
    .words = 晚上 夜裡 晚

## Seasons, rivals and records

season-heading = 🏆 <b>{ $season }賽季</b>
season-ends = 到 { $time } 為止
season-ended-at = 已於 { $time } 結束
season-newcomer = 新進榜
season-over =
    🏆 <b>{ $season }賽季結束</b>
    👑 冠軍：<b>{ $names }</b>
season-begins = 新賽季已經開始，積分歸零：/top
season-ended = 本賽季已結束，新賽季開始。
season-is-over = 那個賽季已經結束了。
season-admin-only = 只有管理員能提前結束賽季。
season-has-no-play = 本賽季還沒有計分的牌局，不用結束。
confirm-end-season = 現在結束本賽季，決定冠軍並將積分歸零？這無法復原。再按一次確認。
seasons-none = 還沒有已結束的賽季。
top-heading =
    .today = 🏆 <b>今日排行</b>
    .week = 🏆 <b>最近 7 天</b>
    .ever = 🏆 <b>總排行</b>
    .seasons = 🏆 <b>歷屆賽季</b>
    .records = 🏆 <b>群組紀錄</b>
top-month = 🏆 <b>{ $month }</b>
top-tab =
    .season = 本賽季
    .week = 最近 7 天
    .ever = 總排行
    .seasons = 歷屆賽季
    .records = 紀錄
top-quiet = 還沒有人上榜。
top-unplaced = { $name } 還沒上榜。
top-in-points = <i>積分以輸贏幾個底注計算，每局最多 { $most } 分。有電腦玩家的牌局不計。</i>
top-in-chips = <i>以輸贏的籌碼排名。有電腦玩家的牌局不計。</i>
top-counting = ⏳ 以前的牌局還在統計中。
top-how = 要看哪個排行？/top 後面可以寫：賽季、本月、上月、2027年1月、今天、7天、總排行、完整、歷屆、紀錄。
top-words =
    .season = 賽季 本賽季
    .month = 月 本月 這個月
    .last-month = 上月 上個月
    .today = 今天 今日 今晚
    .week = 週 本週 7天 七天 最近7天
    .ever = 總 總排行 全部
    .list = 完整 完整名單 所有人
    .seasons = 歷屆 歷屆賽季 冠軍
    .records = 紀錄 記錄
    .end = 結束 結束賽季
record =
    .pot = 💰 最大底池：<b>{ $figure }</b>
    .hand = ✨ 亮出的最大牌：<b>{ $figure }</b>
    .streak = 🔥 最長連勝：<b>{ $figure }</b> 局
    .evening = 🌙 單場最高積分：<b>{ $figure }</b>
records-count = <i>有電腦玩家的牌局不計。</i>
stats-unranked = 不算有電腦玩家的牌局（同 /top）：{ $count } 局，{ $net }
stats-season = 🏆 本賽季：{ $points } 分，第 { $place } 名，共 { $of } 人
stats-champion = 👑 賽季冠軍：{ $seasons }
stats-nemesis = 😈 剋星：{ $name } · 比牌 { $won } 勝 { $lost } 敗
stats-favourite = 🎯 手下敗將：{ $name } · 比牌 { $won } 勝 { $lost } 敗
stats-whose = 要看誰的戰績？
stats-nobody = 這裡找不到這位玩家。可以回覆對方的訊息並輸入 /stats
stats-empty-other = { $name } 在這裡還沒有玩完任何一局。
stats-own-words = 我 我的
balance-on-its-way = 本局結束後補上桌：{ $chips }

## About the bot

greeting = 🃏 我是<b>炸金花</b>（贏三張）荷官，籌碼純屬娛樂。開一桌吧，最多十二人一起玩。
welcome =
    🃏 我是<b>炸金花</b>荷官，籌碼純屬娛樂。

    把我加入群組就能和朋友一起玩，你的牌會用私訊傳到這裡。也可以先在這裡和電腦練一局。

    /rules 規則 · /help 說明
help = 🃏 <b>怎麼玩</b>
    每人三張牌，輪流下注，留到最後的人贏走底池。
    1. 在群組輸入 /newtable 開一桌。
    2. 大家按<b>入座</b>。每人送 { $coins } 金幣，入座時換一部分籌碼。
    3. 按<b>發牌</b>。名字前有 ▶ 就輪到你，按鈕上的數字就是要付的籌碼。
    4. <b>看牌</b>只有你自己看得到，看了之後下注加倍。
help-new = 沒玩過？按下面的「教我玩」，看 /rules，或私訊我 /practice 練一局。人不夠就輸入 /addbot
help-new-in-private = 沒玩過？按下面的「教我玩」，看 /rules，或輸入 /practice 和電腦練一局。
help-examples = 金額可以不寫：<code>/newtable 10 200</code> 指定底注和單注上限，<code>/join 2千</code> 帶入 2,000 籌碼。
help-more = <b>全部指令</b>（點開看）
help-moves = 不按按鈕，打字也行：<code>/看牌</code> <code>/跟注</code> <code>/加注</code> <code>/比牌</code> <code>/孤注一擲</code> <code>/棄牌</code> <code>/加時</code>
rules-aim = 🃏 <b>炸金花</b>
    每人在底池放 { $ante } 籌碼（<b>底注</b>），各發三張牌。留到最後的人贏走底池：可以靠牌大，也可以把別人嚇跑。
rules-look = 還沒看牌叫<b>悶牌</b>。按了<b>看牌</b>就是<b>已看牌</b>，之後下注加倍。
rules-compare-price = • <b>⚔ 比牌</b>：付{ $count ->
        [1] 一次跟注
       *[other] 兩倍跟注
    }的籌碼找一家比大小，牌不公開，小的出局。{ $tie }
rules-tie =
    .challenger = 一樣大，主動比的人輸。
    .suits = 一樣大就比最大一張的花色：♠、♥、♣、♦。
rules-fold = • <b>棄牌</b>（蓋牌）：放棄這一局，下過的注不退。
rules-details = <b>細則</b>（點開看）
rules-within-a-kind = A 最大。牌型相同就比點數。
rules-all-in = 跟不起時可以<b>孤注一擲</b>，押上全部籌碼，比所有人都大才算贏。
rules-blind = 本桌必悶 { $count } 輪，之後才能看牌。
rules-call = 大家輪流行動，輪到你時選一項：
    • <b>跟注</b>：付籌碼留在局裡。一開始悶牌付 { $blind }，看過牌付 { $seen }。
rules-raise = • <b>加注</b>：多付一些，後面的人都照新的金額跟。悶牌上限 { $blind }，看過牌上限 { $seen }。
rules-compare = 第 { $round } 輪起才能比牌，只剩兩人時不受限制。
rules-of = <b>{ $title }</b> 這一桌的規則：
rules-next = <b>下一局起：</b>{ $rules }
rules-open-showdown = 以比牌結束的那一局，參加比牌的牌都亮給大家看。
rules-end = 滿 { $count } 輪後只能比牌或棄牌；還分不出輸贏，就強制比牌。
rules-hands = <b>牌型，從大到小</b>
    .trips = 豹子（三條）· 8♠ 8♥ 8♦
    .straight_flush = 順金（同花順）· 5♥ 6♥ 7♥
    .flush = 金花（同花）· K♣ 9♣ 4♣
    .straight = 順子 · J♠ Q♥ K♦
    .pair = 對子 · Q♠ Q♥ 6♦
    .high_card = 散牌 · A♠ J♥ 7♦
rules-special =
    .trips = 雜色 235 最小，但能吃豹子。
    .aces = 雜色 235 最小，但能吃 AAA。
    .off = 本桌 235 只算散牌。
rules-a23 =
    .off = A23 不算順子。
    .low = A23 是最小的順子。
    .high = A23 算順子，僅次於 QKA。
rules-bonus = 用少見的大牌獲勝，每家另付<b>喜金</b>，棄牌的也要付：{ $kinds }。
rules-no-bonus = 本桌沒有喜金。
rules-table = 本桌 { $seats } 個座位。每步限時 { $seconds } 秒，逾時算棄牌並暫離。最少帶入 { $least } 籌碼，不足 { $short } 就要補籌碼。
rules-rotation = 有人排隊時，每 { $count } 局輪換一個座位。
privacy =
    🔒 <b>隱私權說明</b>
    我會儲存你的 Telegram ID、名字和使用者名稱，你的金幣，你玩過的牌局（包括手牌）、每場的戰報、你的成就，以及你是否用 /nextgame 訂了開桌提醒；還有各個群組的 ID、名稱和設定。聊天內容一概不儲存。

    我還會儲存你發起或回覆的約局、賽季積分、比牌勝負和紀錄、你是否已退出群組，以及群組的時區。/forgetme 會刪除你的回覆，其餘紀錄不再有你的名字。

    籌碼純屬娛樂，不能買賣，也不能兌換現金。

    架設這個機器人的人可以讀取資料庫，因此能看到所有的牌。

    輸入 /forgetme 可刪除你的名字、ID、成就和 /nextgame 提醒。過去的牌局和戰報只留數字，不留名字。已經傳到 Telegram 的訊息和先前的備份不受影響。

    如果你被某張還沒散的牌桌請離，我會保留你帳號的一小段摘要，直到那一桌散桌，以免請離失效。
forget-question = 確定刪除嗎？你的名字和 ID 會從所有群組的紀錄中刪除，金幣、戰績和成就無法復原。以後再來玩，一切從頭開始。
forget-seated = 你還在牌桌上，請先離桌再試。
forget-after-hand = 你已離桌，但那一局還沒打完。等它結束後再試。
not-yours = 這個按鈕不是給你的。要刪除自己的資料，請輸入 /forgetme。
forget-nothing = 我沒有儲存你的任何資料。
forgotten-now = 你的資料已刪除。
lesson-heading = 🎓 <b>三局學會炸金花</b>
lesson-hand = 🎓 <b>教學 · 第 { $number }/{ $of } 局</b>
lesson-is-private = 教學在私訊裡進行，只要三分鐘。
lesson-instead = 這次先按「{ $label }」。
lesson =
    .ante = 每人先在<b>底池</b>放 10 籌碼，這叫<b>底注</b>，然後各發三張牌。留到最後的人贏走底池。
        我們和 { $other } 打三局試試，不會花你的金幣。
    .blind = ▶ 指著誰就輪到誰，名字後面的數字是籌碼。你還沒看牌，這叫<b>悶牌</b>。
        按<b>看牌</b>，看完還是輪到你。
    .seen = 兩張 Q 是對子，不錯。你<b>已看牌</b>，從此下注加倍：悶牌的人跟 5，你要跟 10。
        按<b>跟注 10</b> 留在局裡。按鈕上的數字就是你要付的籌碼。
    .compare = 大家輪流下注，直到只剩一人。想分輸贏，就付兩倍跟注的籌碼找一家<b>比牌</b>，牌不公開。小的出局；一樣大，主動比的人輸。
        按 <b>⚔</b>。
    .won = 對子比散牌大，底池歸你。一局結束後，比過牌的兩家能互相看到牌，別人只看得到贏家的。
    .raised = { $other } 看了牌，還<b>加注</b>了，大家要跟的數目都跟著漲。
        按<b>看牌</b>，看看值不值得跟。
    .fold = 沒有對子，最大的只有 8，幾乎誰都比你大。
        按<b>棄牌</b>，放棄這一局，不用再付籌碼。
    .folded = 你只輸了底注。多數的牌都不大，高手也常常棄牌。
    .stay-blind = 這一局別看牌。悶著只付一半：你跟 5，看過牌的 { $other } 要跟 10。
        按<b>跟注 5</b>。
    .raise = 現在施壓。你悶著加到 20，{ $other } 就得付 40 才能留下。
        按<b>加注到 20</b>，這一步一共付 20。
    .bluffed = { $other } 棄牌了，你拿著一手爛牌也贏了！這叫<b>偷雞</b>。只要你不按「亮牌」，別人就看不到你的牌。
    .real-table = 在群組裡，大家共用一套按鈕，誰按就算誰的。帶數字的按鈕要輪到你才能按；看牌和棄牌隨時都可以，牌只有你自己看得到。
        <b>入座</b>把免費金幣換成籌碼，<b>離桌</b>再換回去。<b>手牌</b>可以再看一次看過的牌。
        不知道該做什麼，就按 ❓。
    .ranking = 就這麼簡單，少見的情況都在 /rules 裡。和電腦玩家練一局吧。
    .limits = 付不起的動作不會有按鈕。連跟注都不夠時可以<b>孤注一擲</b>，馬上和所有人比牌，全比贏了，底池就歸你。
        滿 10 輪後只能比牌或棄牌。
        <b>自動跟</b> 🔁 每輪替你跟注，金額一變就停。
        逾時算棄牌。⏱ 讓時間加倍，⏸ 暫停。
lesson-aside =
    .look = 「看牌」能看到自己的牌，之後下注加倍。
    .call = 這樣也行：付這麼多籌碼，留在局裡。
    .raise = 有膽量！你付這麼多，大家要跟的數目也跟著漲。
    .compare = 這樣也行：付籌碼比大小，小的出局。
    .fold = 隨時都可以棄牌，只輸掉已經下的注。
    .autocall = 「自動跟」每輪替你跟注，金額一變就停。

## Commands

command-start = 打個招呼
    .words = 開始
command-learn = 三分鐘學會怎麼玩
    .words = 教我玩 教學
command-bet = 下注，可以寫數目
    .words = 下注
command-blind = 悶著下注
    .words = 悶 悶跟 悶牌
command-autocall = 自動跟注
    .words = 自動跟注 自動跟 跟到底
command-manual = 取消自動跟注
    .words = 取消自動跟 取消自動跟注 取消跟到底
command-moreseats = 幫排隊的人加座（房主、管理員）
    .words = 加座
command-newtable = 開一桌
    .words = 開桌 開局 開一桌 開房 炸金花
command-practice = 和電腦玩家練習
    .words = 練習
command-join = 入座並帶入籌碼
    .words = 入座 加入 上桌 坐下 帶入
command-deal = 發牌開局
    .words = 發牌 開始遊戲
command-table = 把牌桌移到最下面
    .words = 牌桌
command-rebuy = 補籌碼
    .words = 補籌碼 補碼 加籌碼
command-sitout = 暫離，保留座位
    .words = 暫離
command-back = 結束暫離，繼續玩
    .words = 回來 我回來了 回來了 取消暫離
command-leave = 離桌，籌碼換回金幣
    .words = 離桌 離開 下桌 退出 不玩了
command-look = 看牌
    .words = 看牌 看 睇牌
command-call = 跟注
    .words = 跟注 跟 跟了 我跟 跟上
command-raise = 加注，寫上要下多少
    .words = 加注 加注到 加到 加 悶加
command-compare = 和一位玩家比牌
    .words = 比牌 比 開牌 ⚔比牌
command-allin = 孤注一擲
    .words = 孤注一擲 全下 全押 全壓 梭哈 曬冷
command-fold = 棄牌
    .words = 棄牌 棄 不跟 不要 蓋牌
command-time = 給這一步加時
    .words = 加時
command-pause = 暫停牌局
    .words = 暫停 暫停一下
command-resume = 繼續牌局
    .words = 繼續 取消暫停
command-last = 最後三把，打完散桌（房主、管理員）
    .words = 最後三把 最後
command-unkick = 撤銷踢人（房主、管理員）
    .words = 撤銷踢人 解禁 取消踢人
command-addbot = 加入電腦玩家：新手或高手
    .words = 加電腦 加機器人
command-kick = 請人離桌（房主、管理員）
    .words = 踢人
command-close = 散桌（房主、管理員）
    .words = 散桌 解散 結束 收桌
command-daily = 每日簽到領金幣
    .words = 簽到
command-top = 群組排行榜
    .words = 排行 排行榜
command-balance = 我的金幣
    .words = 餘額 金幣
command-stats = 我的戰績
    .words = 戰績
command-score = 本場戰況
    .words = 戰況 比分 戰報
command-show = 亮出上一局的牌
    .words = 亮牌
command-schedule = 約下一場
    .words = 約局 約牌 揪團
command-nextgame = 下次開桌叫我
    .words = 下次叫我
command-history = 歷次戰報和牌局
    .words = 歷史 紀錄 記錄
command-settings = 語言、限時和規則
    .words = 設定 設置
command-rules = 本桌規則
    .words = 規則 玩法
command-help = 怎麼玩
    .words = 說明 幫助
command-privacy = 隱私權說明
    .words = 隱私
command-forgetme = 刪除我的名字和 ID
    .words = 刪除資料 註銷
