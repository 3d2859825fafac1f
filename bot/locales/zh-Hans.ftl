### Simplified Chinese. en.ftl explains the form.

language = 简体中文
    .codes = zh zh-hans zh-cn zh-sg

## Names

computer-names = 熊猫 老虎 仙鹤 猴子 狐狸 青龙
nameless = 玩家
forgotten = 已注销玩家
untitled = 你的群
practice-title = 练习场
comma = 、
off-words = 取消 关 关闭 不用

level =
    .easy = 新手
    .strong = 高手

kind =
    .trips = 豹子
    .straight_flush = 顺金
    .flush = 金花
    .straight = 顺子
    .pair = 对子
    .high_card = 散牌
    .special = 特殊 235

## Buttons

button =
    .new = 🃏 开一桌
    .practice = 🤖 和电脑练一局
    .add-to-group = 把我拉进群
    .join = 入座 { $amount }
    .leave = 离桌
    .deal = 发牌
    .cards = 手牌
    .look = 👀 看牌
    .bet = 下注 { $price }
    .call = 跟注 { $price }
    .raise = 加注到 { $price }
    .compare = ⚔比牌 { $price }·{ $name }
    .allin = 孤注一掷 { $price }
    .fold = 弃牌
    .manual = 取消自动跟
    .away = 暂离
    .back = 我回来了
    .rebuy = 补筹码 { $amount }
    .refill = 领救济金，带入 { $amount }
    .computer = + 🤖 { $level }
    .more_seats = 加座
    .settings = ⚙️ 设置
    .done = 完成
    .history = ‹ 历史场次
    .show = 亮牌
    .review = 🎓 复盘
    .score = 📊 战况
    .nextgame = 🔔 下次叫我
    .go-to-table = 去牌桌
    .hands = 📜 逐局回看
    .chart = 📈 走势图
    .evening = ‹ 这一场
    .older = 更早 ›
    .newer = ‹ 较新
    .newest = ‹ 最新
    .move_game = 改时间
    .skip_game = 本周不打
    .cancel_game = 取消
    .new_game = 再约一场
    .step-back = ‹ 返回
    .other-zones = 其他时区 ›
    .today = 今天
    .tomorrow = 明天
    .later-days = 更晚 ›
    .other-times = 其他时间 ›
    .once = 只约这次
    .weekly = 每周都约
    .whole-list = 完整榜单
    .previous-page = ‹ 上一页
    .next-page = 下一页 ›
    .end_season = 提前结束本赛季（管理员）
    .forget = 删除我的资料
    .cancel = 取消
    .autocall = 自动跟 { $price }
    .autocall-up-to = 自动跟 ≤{ $price }
    .wait = ⏳ 稍等
    .last-round = 最后一轮
    .pause = ⏸
    .resume = 继续
    .unkick = 撤销
    .sit = 入座
    .buy = 带入 { $amount }
    .help = ❓
    .longer = ⏱
    .menu = ⋯ 更多
    .host = 👑 房主
    .end = 🏁 打完这局就散桌
    .close = 🏁 散桌
    .last = 再打 { $count } 局
    .match = 设定局数…
    .whom = 请人离桌…
    .compare-briefly = ⚔ { $name }
    .autocall-briefly = 自动跟
    .practice-settings = ⚙️ 练习桌设置
    .learn = 🎓 教我玩
    .next = 下一步

## The table

lobby-heading = 🃏 <b>炸金花</b>
lobby-ante = 每局底注 { $ante }
lobby-house-rule = 特别玩法：{ $rule }
lobby-turn = 每步限时 { $seconds } 秒
lobby-house-rules = 本桌有特别玩法，见 /rules
host = 房主 { $name }
lobby-seats = <b>座位 { $taken }/{ $of }</b>
lobby-wait = 点「入座」上桌，两人即可开局。
unranked = 不计排行
lobby-ready = 人齐了就点「发牌」。
house-rule =
    .compare_from = 第 { $value } 轮起可比牌
    .blind_rounds = 必闷 { $count } 轮
    .a23 = { $value ->
        [high] A23 是第二大的顺子
       *[low] A23 算顺子
    }
    .bonus = 无喜金
    .straight_over_flush = 顺子大于金花
    .special = { $value ->
        [aces] 235 只吃 AAA
       *[off] 235 算散牌
    }
    .suit_ties = 同点比花色
    .compare_fee = 比牌不加倍
    .cap = 单注封顶 { $value }
    .bet_limit = 最多 { $value } 轮
    .open_showdown = 开牌亮牌
pot = 底池 <b>{ $pot }</b>
price =
    .call = 闷牌跟 { $blind } / 看牌跟 { $seen }
    .compare = 比牌 { $price }，或弃牌
    .allin = 孤注一掷 { $price }，或弃牌
compare-price = 比牌 { $price }
to-play = 轮到 { $name }
others =
    .out = 本局出局：{ $name }
    .timed-out = ⌛ 超时：{ $name }
    .away = 💤 暂离：{ $name }
    .short = 筹码不足：{ $name }
    .leaving = 即将离桌：{ $name }
    .left = 已离桌：{ $name }
    .next-hand = 下局加入：{ $name }
    .watching = 观战：{ $name }
tap-join-to-play = 点「入座」接着玩
tap-back-to-play = 点「我回来了」
auto-call-stopped =
    .raised = 🔁 有人加注，自动跟注已停：{ $name }
    .looked = 🔁 看了牌，自动跟注已停：{ $name }
    .no_call = 🔁 不能再跟，自动跟注已停：{ $name }

hand-heading = 🃏 <b>第 { $number } 局</b>
hand-heading-of = 🃏 <b>第 { $number }/{ $of } 局</b>
ante = 底注 { $ante }
dealer = 庄家 { $name }
round = 第 { $at }/{ $of } 轮
last-round = 最后一轮
countdown = { $seconds } 秒后
countdown-minutes = { $minutes } 分钟后
time-left = 剩 { $seconds } 秒
seat =
    .blind = 闷牌
    .seen = 已看牌 👀
    .dealer = 庄家
    .away = 暂离 💤
    .short = 筹码不足
    .leaving = 即将离桌
move =
    .look = { $name } 看牌
    .bet = { $name } 下注 { $price }
    .call = { $name } 跟注 { $price }
    .raise = { $name } 加注到 { $price }
    .compare-won = { $name } 花 { $price } 比牌赢了 { $other }
    .compare-lost = { $name } 花 { $price } 比牌输给 { $other }
    .allin-won = { $name } 孤注一掷 { $price }，比赢了所有人
    .allin-lost = { $name } 孤注一掷 { $price }，没能比赢所有人，出局
    .fold = { $name } 弃牌
    .timed-out = { $name } 超时弃牌
hint =
    .compare = ⚔ 比牌：花筹码找一家比大小，小的出局。
    .compare-later = ⚔ 第 { $round } 轮起可比牌。
    .blind = 本桌必闷 { $count } 轮，之后才能看牌。
    .last-round = 最后一轮：不能再跟注，只能比牌或弃牌。
    .cap = 已到单注封顶，不能再加注。
    .all-in = { $name } 跟不起了。孤注一掷是押上全部筹码，比所有人都大才算赢。
    .few-chips = { $name } 还跟得起，但有些加注或比牌筹码不够。
    .look = 👀 看牌只有你自己看得到，看了下注翻倍。
result =
    .fold = 🏆 对手弃牌，{ $name } 赢得 { $pot }
    .compare = 🏆 { $name } 比赢 { $others }，赢得 { $pot }
    .all_in = 🏆 孤注一掷比牌，{ $name } 胜过 { $others }，赢得 { $pot }
    .showdown = 🏆 强制比牌，{ $name } 胜过 { $others }，赢得 { $pot }
    .briefly = 🏆 { $name } 赢得 { $pot }
upset =
    .tie = { $other } 和 { $name } 一样大，主动比的人输。
    .suits = { $other } 和 { $name } 点数相同，输在花色。
    .special = { $name } 的 235 吃了 { $other } 的豹子。
result-bonus-briefly = 🎁 喜金 { $bonus }
of-hand = 第 { $number } 局：{ $news }
rules-changed = ⚙️ 本局起：{ $rule }
rules-changed-briefly = ⚙️ 规则有变，见 /rules
computer-rebought = { $name } 补了筹码。
result-bonus = 🎁 { $kind }喜金：每家 { $each }，共 { $bonus }
result-bonus-short = 🎁 { $kind }喜金：每家 { $each }，不够的付完为止，共 { $bonus }
hand-void = 本局作废，下的注已全部退回。
last-hand = 上一局：{ $name } 赢得 { $pot }
last-hand-with-bonus = 上一局：{ $name } 赢得 { $pot }，另得喜金 { $bonus }
next-hand = 下一局：{ $when }
next-hand-waits = 凑够两人就开下一局。
waiting-list = 排队：{ $name }
closing-after-hand = 本局结束后散桌。
got-a-seat = 🪑 { $name }，有空位了，你已入座。
nudge = 🔔 { $name }，轮到你了。
seat-held = 🪑 { $name } 的座位保留到第 { $number } 局结束
seat-held-briefly = 🪑 { $name } 的座位保留一分钟
your-seat-held = 有人排队的话，你的座位保留到第 { $number } 局结束。
new-host = 👑 现在由 { $name } 当房主。
computer-left = 🚪 { $name } 已离桌
lost-seat =
    .left_group = 🚪 { $name } 已退群，随之离桌
    .kicked = 🚪 { $name } 被请离，房主可用 /unkick 撤销
    .sat_out_too_long = 🚪 { $name } 十分钟没上场，已离桌。想回来请点「入座」。
    .away_while_others_wait = 🚪 { $name } 暂离，座位让给了排队的人。想回来请点「入座」。
    .short_while_others_wait = 🚪 { $name } 筹码不足，座位让给了排队的人。想回来请点「入座」。
    .rotated = 🔄 { $name } 坐得最久，轮到让座，已排到队尾。
you-lost-seat =
    .kicked = 你被请离了牌桌，筹码已换回金币。房主或管理员撤销之后可以回来，下一桌也不受影响。
    .sat_out_too_long = 你十分钟没上场，已经离桌，筹码已换回金币。想回来，请到群里点「入座」。
    .away_while_others_wait = 你在暂离，座位让给了排队的人，筹码已换回金币。想回来，请到群里点「入座」。
    .short_while_others_wait = 你的筹码不够打了，座位让给了排队的人，剩下的已换回金币。想回来，请到群里点「入座」。
    .rotated = 本桌轮流上场，你坐得最久，先让一让。筹码给你留着，轮到你时我会提醒你。
you-got-a-seat = 🪑 有空位了，你已入座，下一局给你发牌。
closed-for =
    .last_hand = 🏁 最后一局打完了。
    .idle = 一直没人玩。想玩的话再开一桌就好。
    .abandoned = 我没法再在原来的地方主持这一桌了。想玩的话请重新开桌。
deserted = 桌上没人了，谁都可以散桌或另开一桌。
hands-left = { $count ->
        [1] 🏁 下一局是最后一局。
       *[other] 🏁 还要打 { $count } 局。
    }
hands-left-with-this = { $count ->
        [1] 🏁 这是最后一局。
       *[other] 🏁 算上这局还剩 { $count } 局。
    }
paused = ⏸ <b>{ $name } 暂停了牌局</b>，{ $when }自动继续。
paused-briefly = ⏸ <b>已暂停</b>
paused-in-practice = ⏸ <b>已暂停。</b>{ $when }自动继续，也可以随时点「继续」。
private-link = 📩 <a href="{ $link }">点这里，私聊接收手牌</a>
more-menu = 💰 选择带多少筹码。已经打过牌的话，点一下就补这么多。
host-menu = 👑 <b>房主菜单</b>
host-menu-last = 打完第 { $number } 局散桌。
next-step =
    .join = 点「入座」上桌，筹码是免费的。
    .waiting = 桌子满了，有空位时我会通知你。
    .resume = 牌局已暂停，点「继续」接着玩。
    .leaving = 本局结束后退还你的筹码。
    .short = 筹码不够了，点「入座」补筹码。
    .away = 你已暂离，点「入座」接着玩。
    .watch = 这一局没有你，等下一局吧。
    .gather = 两人才能开局。等朋友入座，或在「更多」里加电脑玩家。
    .deal = 人齐了就点「发牌」。
    .next-hand = 下一局会自动开始，点「发牌」可以快一点。
    .wait = 等 ▶ 轮到你。「看牌」只有你看得到，看了下注翻倍。
    .wait-seen = 等 ▶ 轮到你。
    .open = 轮到你了。点「下注」留在局里，不想玩就「弃牌」。⏱ 可以加时。
    .play = 轮到你了。点「跟注」留在局里，不想玩就「弃牌」。⏱ 可以加时。
    .compare = 轮到你了。点 ⚔ 找一家比牌，小的出局；或者「弃牌」。
    .all-in = 轮到你了。「孤注一掷」要比所有人都大才算赢；或者「弃牌」。
special-in-short =
    .trips = 杂色 235 只吃豹子。
    .aces = 杂色 235 只吃 AAA。
    .off = A 最大。
a23-in-short =
    .off = A23 不算顺子。
    .low = A23 是最小的顺子。
    .high = A23 仅次于 QKA。
table-closed = <b>已散桌。</b>筹码已全部换回金币。
table-set-aside = 这张牌桌没能恢复，已散桌。筹码和已下的注都已换回金币。

## A player's own cards

cards-heading = { $title } · 第 { $number } 局
face-down = 你还没看牌。闷着下注只出一半，点「看牌」之后翻倍。
folded-blind = 你没有看牌，这手牌就不翻开了。
odds = 比 { $percent }% 的牌大
seen-pays-double = 看牌之后，下注翻倍。
your-turn = ▶ <b>轮到你了</b> · { $title }
your-gain = 本局输赢：<b>{ $gain }</b>
you-are =
    .alone = 两人才能开局。点「更多」加一位电脑玩家。
    .folded = 你已弃牌。
    .beaten = 你比牌输了，本局结束后可以查看双方的牌。
    .away = 你已暂离。点「我回来了」继续玩。
    .short = 筹码不够打下一局了，请点「补筹码」。
    .timed-out = 你超时了，本局算弃牌。
    .all-in = 孤注一掷没能比赢所有人，你已出局。本局结束后可以查看比过的牌。
your-auto-call-stopped =
    .raised = 有人加注，自动跟注已停止。
    .looked = 自动跟注已停止，需要的话再点一次。
    .no_call = 你不能再跟注了，自动跟注已停止。
cards-now = 本局：{ $cards }
cards-last = 第 { $number } 局
cards-still-blind = 你还没看牌，想看就点「看牌」。
cards-old = 上一局（第 { $number } 局）的旧牌：
you-timed-out = 你超时了，那一局算弃牌，现在是暂离。点牌桌上的「入座」接着玩。
you-sit-out = 你已暂离。点牌桌上的「入座」接着玩。
confirm-join = 再点一次「入座」，带入 { $amount } 筹码。想带别的数，可以写在 /join 后面，或等这局结束后点「更多」。
cards-none = 现在没有你能查看的牌。
cards-come-here = 好了，以后你的牌会发到这里。回群里接着玩吧。

## Toasts and one-line replies

joined = 已入座，{ $stack } 免费金币换成了筹码。
joined-watching = 已入座，带入 { $stack } 筹码，下一局开始玩。
joined-waiting = 座位已满，你排在第 { $place } 位。
rebought = 你现在有 { $stack } 筹码。
rebuy-later = 本局结束后为你补上 { $chips } 筹码。
rebuy-not-needed = 你的筹码还够用。想多带一些，请发 /rebuy。
refill-offer = 至少需要 { $least } 金币，你只有 { $wallet }。可以领救济金，补到 { $coins }。
confirm-refill = 至少需要 { $least } 金币，你只有 { $wallet }。再点一次即可领救济金，补到 { $coins }，并带入 { $amount }。
refilled = 金币已补到 { $coins }，并换了 { $amount } 筹码。
refill-not-needed = 不足 { $least } 才能领救济金。算上本群各桌的筹码和已下的注，你还有 { $total }。
left = 你已离桌，筹码已换回金币。
left-after-hand = 你已离桌，筹码会在本局结束后换回金币。
confirm-leave = 现在离桌等于弃牌。确定的话，再点一次「离桌」。
confirm-close = 散桌后大家都不能再玩了。确定的话，再点一次。
confirm-more = 你刚补过筹码。再点一次，就再带入 { $amount }。
confirm-buy-in = 底注调高了，刚才没有扣金币。再点一次就带入 { $amount }。
confirm-fold = 还没轮到你。确定要弃牌，就再点一次「弃牌」。
confirm-price = 看牌之后，这一步要 { $price }。刚才没有扣筹码，再点一次就按这个数下注。
confirm-auto-call = 现在每轮跟 { $price }。再点一次，就按这个数自动跟注。
confirm-auto-call-again = 你的自动跟注已经停了：现在跟注要 { $price }。再点一次，就按这个数重新开启。
sat-out = 下一局起不给你发牌。座位保留 10 分钟，回来请点「入座」。
sat-out-for-good = 有人在排队，本局结束后座位就让给别人了。想留下，请在那之前点「入座」。
stepped-down = 你没有入座，现在也不再是房主了。
kick-nobody = 桌上没有别人可以请离。
kick-self = 不能请自己离桌。想走请点「离桌」。
kick-host = 只有群管理员能请房主离桌。
seat-given-away = 有人在排队，座位已让出。你的筹码已换回金币。
came-back = 欢迎回来，下一局给你发牌。
came-back-short = 欢迎回来。筹码不够打下一局了，请发 /补筹码。
not-away = 你没有暂离。
came-back-without-buying = 欢迎回来。你还有 { $stack } 筹码，所以没有扣金币。想加筹码请发 /rebuy { $amount }
you-paid = 已下注 { $price }。
your-move =
    .compare-won = ⚔ 花 { $price } 比牌，你赢了 { $other }！
    .compare-lost = ⚔ 花 { $price } 比牌，你输给了 { $other }。
    .allin-won = ⚔ 孤注一掷 { $price }，你比赢了所有人！
    .allin-lost = ⚔ 孤注一掷 { $price }，没能比赢所有人，你已出局。
you-folded = 你已弃牌。
looked-by-typing = 你已看牌，之后下注翻倍。点「👀 看牌」就能看到，只有你看得见。
price-not-shown = 现在要 { $price }，所以没有扣筹码。想出这么多就再发一次。
raise-how-much = 加到多少？{ $least } 到 { $most } 都行，例如 /加注 { $example }
raise-how-much-seen = 加到多少？{ $least } 到 { $most } 之间的双数都行，例如 /加注 { $example }
compare-with = 和 跟 与 同 比
deals-at-a-table = 开局
compare-with-whom = 和谁比？请在 /比牌 后面写上还在局中的玩家的名字，或者点 ⚔。
which-table = 你同时在几张牌桌上，我分不清是哪一桌。请点那一桌的按钮，或到那个群里发这条命令。
done-at-table = 好了，已在「{ $title }」的牌桌上生效。
auto-call-on = 已开启自动跟注：每轮跟 { $price }，这个数一变就停。再点一次可取消。
auto-call-off = 已取消自动跟注。
computer-seated = { $name } 已入座。有电脑玩家的牌局不计入排行。
no-such-level = 请发 /addbot 新手 或 /addbot 高手。
kick-whom = 要请谁离桌？
kick-absent = 桌上没有这个人。只发 /kick 可以从名单里选。
kicked = 已请 { $name } 离桌，筹码如数退还。
kicked-after-hand = { $name } 将在本局结束后离桌。
unkick-whom = 要让谁回来？
unkick-nobody = 本桌没有请离过这个人。
unkicked = { $name } 可以回到本桌了。
you-paused = 已暂停，桌上的人都可以点「继续」。
time-added = 已加时 { $seconds } 秒，每局只能加一次。
seated-or-admin = 只有桌上的玩家和群管理员可以操作。
closes-after = 打完第 { $number } 局就散桌。想接着玩请发 /last 取消
no-last-hand = 不限局数，接着玩。
last-too-many = 最多 { $most } 局。
no-table = 这里还没有牌桌，发 /newtable 开一桌吧。
no-table-in-private = 你不在任何牌桌上。请到群里入座，或发 /practice 和电脑练一局。
table-already-open = 这里已经有一桌了，发 /table 就能看到。
too-many-tables = 一个群最多同时开 { $most } 桌，请先散掉一桌。
host-of-too-many = 你已经是 { $most } 桌的房主，不能再开了。请先散掉一桌，或者让别人来开。
practice-is-full = 现在有 { $most } 人在练习，名额已满。请过几分钟再来，或者到群里玩。
only-in-groups = 这个命令要在群里用。在这里可以发 /practice 和电脑玩。
only-in-private = 这个命令要私聊我才能用。在群里可以发 /newtable，再发 /addbot。
unknown-command = 没有这个命令，请看 /help。
unknown-move = 没看懂。可以发 /跟注 /加注 /比牌 /弃牌，或者直接点按钮。
takes-nothing = 这条命令后面不带数目或名字，所以我没有执行。确定的话，只发 { $command }
not-that-price = 这次要 { $price }，不是 { $amount }，所以没有扣筹码。想出 { $price } 的话，不写数目再发一次。
not-blind = 你已经看过牌，不能再闷了。发 /跟注 出 { $price }。
auto-call-typed = 已开启自动跟注：每轮跟 { $price }，数一变就停。想停就发 /取消自动跟
made-up-sender = 你正以匿名或频道身份发言，我认不出你。请直接点「入座」按钮。
host-or-admin = 只有房主（{ $name }）和群管理员可以操作。
admin-only = 这一桌没有房主，只有群管理员可以操作。
admin-or-new-host = 只有房主和群管理员可以操作。发 /newtable 开一桌，你就是房主。
seated-only = 只有房主和已入座的玩家可以操作。
admins-unknown = 暂时查不到群管理员名单，请稍后再试。
private-bot = 这是私人机器人，只在指定的群里服务。
rehearsal = 连接测试，稍后自动删除。
chat-not-allowed = 这是私人机器人。如需在本群使用，请机器人的主人把 <code>{ $id }</code> 加入 ALLOWED_CHATS。
too-fast = 点得太快了，请稍等一下。
double-tap = 像是连点了两下，所以没有生效。需要的话请再点一次。
try-again = 保存失败，刚才的操作没有生效。请稍后再试。
our-fault = 我这边出了点问题，请再试一次。

amount =
    .words = 块钱 块 元 个 筹码 金币 把 局
    .minutes = 分 分钟
    .hours = 小时 个小时 钟头 个钟头
    .no-time = 可以暂停 1 到 { $most } 分钟。请写成 /pause 10 或 /pause 1小时，也可以只发 /pause
    .unreadable = 看不懂这个数额，请写成 500、1,000 或 1万 这样。
    .ambiguous = 这个数额有歧义，请写成 1000 或 1,000 这样。
    .one-or-two = 这是一个数还是两个数？底注加封顶请写 { $ante } { $cap }，只定底注请写 { $ante }{ $cap }。
    .not-positive = 数额必须大于零。
    .fractional = 数额必须是整数。
    .too-large = 数额太大了，最多 { $most }。
    .too-many = { $count ->
        [1] 只写一个数额就好，例如 /join 1000。
       *[other] 只写底注和单注封顶就好，例如 /newtable 10 200。
    }
    .fillers = 再 大概
    .one-hand = 这局 本局 这把
out-of-range =
    .ante = 底注须在 { $low } 到 { $high } 之间。
    .cap = 按这个底注，单注封顶须在 { $low } 到 { $high } 之间。

refusal =
    .hand_over = 这一局已经结束，等下一局吧。
    .no_such_seat = 这一局没有你，等下一局吧。
    .not_live = 你已出局，等下一局吧。
    .not_your_turn = 还没轮到你，等名字前出现 ▶ 再点。
    .already_seen = 你已经看过牌了，点「手牌」可以再看。
    .must_stay_blind = 本桌必闷，再闷 { $turns } 轮才能看牌。
    .last_round = 轮数已满，只能比牌或弃牌。
    .raise_too_small = 加得太少了，至少要多加 { $least }。
    .over_cap = 超过了单注封顶 { $cap }，请少加一些，或者跟注。
    .compare_too_early = 第 { $round } 轮起或只剩两人时才能比牌，现在请跟注或弃牌。
    .bad_opponent = 这位玩家已经出局，换一位吧。
    .cannot_pay = 这次要 { $price }，你只有 { $stack }。请换个便宜的操作，或者弃牌。
    .can_still_pay = 你的筹码还够，请跟注、比牌或弃牌。跟不起时才能孤注一掷。
    .folded_blind = 你没看牌就弃了，这手牌不能亮。
    .out_of_date = 这个按钮已过期，请点最新的。
    .not_dealt_in = 这一局没有你。还没入座的话点「入座」，下一局就能玩。
    .not_seated = 你还没有入座，请点「入座」。
    .already_seated = 你已经入座了。想加筹码请发 /rebuy。
    .already_waiting = 你已在排队，有空位时我会通知你。
    .already_leaving = 你将在本局结束后离桌，到时可以重新入座。
    .table_full = { $seats } 个座位都坐满了。房主可以在 /settings 里加座。
    .seats_taken = 桌上已有 { $seated } 人，有人离桌之后才能再减座位。
    .too_many_computers = 一桌最多 { $most } 个电脑玩家。想换一个，先在「更多」里请走一个。
    .table_closing = 本局结束后就散桌，之后谁都可以再开一桌。
    .waiting_list_full = 排队已满 { $most } 人，请稍后再来。
    .buy_in_too_small = 太少了，至少要换 { $least } 筹码。
    .wallet_too_small = 你只有 { $wallet } 金币，不够带这么多。
    .broke = 至少需要 { $least } 金币，你只有 { $wallet }。可以请房主在 /settings 里调低底注。
    .hand_running = 本局还在进行，下一局会自动开始。
    .too_few_players = 至少两人才能开局。叫朋友入座，或发 /addbot 加个电脑。
    .cannot_auto_call = 这一局你不能再跟注了，轮到你时请点按钮操作。
    .kicked = 你已被请离本桌。房主或管理员可用 /unkick 撤销。
    .paused = 牌局暂停中，桌上的人都可以点「继续」。
    .not_paused = 牌局没有暂停，接着玩就好。
    .already_paused_once = 每人每局只能暂停一次。可以请别人暂停，或等下一局。
    .time_already_added = 每局只能加时一次。想歇一会儿可以点 ⏸。

## Settings

settings-heading =
    ⚙️ <b>设置</b>
    设置会保存下来，从下一局起生效。点名称可查看说明。
settings-house-rules = <b>本桌玩法：</b>{ $rules }
section =
    .main = 常用
    .betting = 下注
    .hands = 牌型
    .table = 牌桌
preset =
    .sheet = 标准规则
    .house = 必闷玩法
choice =
    .ante = 底注 { $value }
    .seats = { $value } 个座位
    .turn_seconds = 限时 { $value } 秒
    .cap = 封顶 { $value }
    .bet_limit = 最多 { $value } 轮
    .compare_from = 第 { $value } 轮起可比
    .blind_rounds = { $count ->
        [0] 不必闷
       *[other] 必闷 { $value } 轮
    }
    .compare_fee = { $count ->
        [1] 比牌不加倍
       *[other] 比牌付 { $value } 倍
    }
    .a23 = { $value ->
        [low] A23 最小顺
        [high] A23 第二大
       *[off] A23 不算顺
    }
    .bonus = 喜金
    .straight_over_flush = 顺子大于金花
    .special = { $value ->
        [aces] 235 吃 AAA
        [off] 235 算散牌
       *[trips] 235 吃豹子
    }
    .suit_ties = 同点比花色
    .rotate_every = { $count ->
        [0] 不换人
       *[other] 每 { $value } 局换人
    }
    .pictures = 精彩牌局配图
    .match_hands = { $count ->
        [0] 不限局数
       *[other] 共 { $value } 局
    }
    .open_showdown = 开牌亮牌
about =
    .ante = 发牌时每位玩家先投入的筹码。
    .seats = 一局最多几人，可选 2 到 12 人。坐满之后再来的人排队。
    .turn_seconds = 每一步的思考时间，超时算弃牌并暂离。
    .cap = 单注封顶：每次跟注或加注的上限。
    .bet_limit = 轮数上限：可以跟注、加注的轮数，之后只能比牌。
    .compare_from = 从第几轮起可以比牌。只剩两人时随时可以比。
    .blind_rounds = 每位玩家要先闷几轮才能看牌。
    .compare_fee = 发起比牌时，花一次还是双倍跟注的筹码。
    .a23 = A23 可以不算顺子，可以算最小的顺子，也可以仅次于 QKA。
    .bonus = 以顺金、豹子或特殊 235 获胜时是否有喜金。
    .straight_over_flush = 两种牌型是否对调。通常是金花大。
    .special = 杂色 235 可以吃所有豹子，可以只吃 AAA，也可以只算散牌、没有喜金。
    .suit_ties = 比牌时点数相同，是否按最大一张的花色（♠ ♥ ♣ ♦）分胜负。不比花色则发起者输。
    .rotate_every = 有人排队时，每打这么多局，坐得最久的玩家就让出座位。
    .pictures = 出现罕见牌型或最大的底池时，是否在群里留一张图。每五局最多一张。
    .match_hands = 打到第几局为止。打完就散桌，并公布战报。
    .open_showdown = 一局以比牌、孤注一掷或强制比牌结束时，是否连输家的牌也亮给大家看。
own-settings = ⚙️ <b>个人设置</b>
    轮到你时，什么时候响铃提醒？在私聊里出牌的话会马上提醒，除非选了「从不」。
buzz =
    .at_once = 马上
    .late = 迟迟不动时
    .never = 从不
confirm-ante = 底注调到 { $ante } 后，有 { $count } 位玩家的筹码不足 { $least }，须补筹码才能继续。确定要调，请再点一次「+」。
more-seats = 本桌现有 { $seats } 个座位，刚入座的人从下一局开始玩。
more-seats-not-needed = 现在没有人排队。
more-seats-at-most = 一桌最多 { $most } 个座位。可以在别的话题里再开一桌，或在 /settings 里设置换人。
anonymous-admin = 只有房主和管理员可以操作，而我无法从按钮认出匿名管理员。如果你是匿名管理员，请先关闭「保持匿名」，过一分钟再试。
choice-made = { $choice }，下一局起生效。
choice-at-limit = { $choice }，不能再调了。
language-set = 本群的牌桌改用简体中文。只想改自己的语言，请私聊我发 /settings。
own-language-set = 以后私聊和弹窗都用简体中文。

## The evening

score-heading = 📊 <b>本场战况</b>
score-after = 已打 { $count } 局
score-in-full = ……完整名单见 /score
score-empty = 这里还没有打完过一局，暂无战况。
scorecard-heading = 🏁 <b>本场战报</b>
played-minutes = { $minutes } 分钟
played-hours = { $hours } 小时 { $minutes } 分钟
bought-in = 带入 { $chips }
standings-left-out = ……中间还有 { $count } 人，详见 /history
biggest-pot = 💰 最大底池：{ $pot } · { $name } · 第 { $number } 局
best-hand = ✨ 亮出的最大牌：{ $cards } · { $name }
title =
    .big_winner = 👑 <b>大赢家</b> { $name } · 净赢 { $count }
    .blind_king = 🙈 <b>闷王</b> { $name } · 闷赢 { $count } 局
    .compare_king = ⚔ <b>比牌王</b> { $name } · 比赢 { $count } 次
    .bluff_king = 🦊 <b>偷鸡王</b> { $name } · 偷鸡得手并亮牌 { $count } 次
    .streak_king = 🔥 <b>连胜王</b> { $name } · 连赢 { $count } 局
    .comeback_king = 🚀 <b>翻盘王</b> { $name } · 一度落后 { $count }
moment =
    .rare_hand = 🌟 <b>难得一见</b> · 第 { $number } 局
    .biggest_pot = 💰 <b>开场以来最大的底池</b> · 第 { $number } 局
showed = { $name } 亮牌：{ $cards }
you-showed = 你第 { $number } 局的牌已亮给大家：{ $cards }
show-public = 你第 { $number } 局的牌，大家已经看得到了。
show-too-late = 第 { $number } 局已经不能亮牌了：亮牌要赶在下一局结束之前，或散桌后一分钟之内。
show-not-yours = 你没有参加第 { $number } 局，没有牌可亮。
achieved = { $name } 达成成就{ $achievement }
achieved-compares = 「过关斩将」：一局之内比赢 { $figure } 家并获胜
achievements = 🏅 <b>成就 { $count }/{ $of }</b>
achievement-name =
    .blind_pot = 「闷声发大财」
    .blind_compare = 「盲狙」
    .bluff = 「空城计」
    .special = 「四两拨千斤」
    .trips = 「豹子头」
    .straight_flush = 「金光大道」
    .all_in = 「背水一战」
    .compares = 「过关斩将」
    .bad_beat = 「冤家路窄」
    .streak = 「势如破竹」
    .comeback = 「东山再起」
achievement =
    .blind_pot = 「闷声发大财」：不看牌赢下 { $figure } 倍底注的底池
    .blind_compare = 「盲狙」：闷着找看过牌的人比牌，并赢下这一局
    .bluff = 「空城计」：偷鸡得手，还亮了牌
    .special = 「四两拨千斤」：用 235 获胜
    .trips = 「豹子头」：用豹子获胜
    .straight_flush = 「金光大道」：用顺金获胜
    .all_in = 「背水一战」：孤注一掷并获胜
    .compares = 「过关斩将」：一局之内比赢至少 { $figure } 家并获胜
    .bad_beat = 「冤家路窄」：拿金花或更大的牌比输，还亮了牌
    .streak = 「势如破竹」：连赢 { $figure } 局
    .comeback = 「东山再起」：输掉 { $figure } 倍底注后反败为胜
next-game-noted = 🔔 记下了。本群下次开新桌、有人入座时，我会私聊叫你一次。如果你还没和我私聊过，请先点开：{ $bot }
next-game-cancelled = 好的，下次开桌不叫你了。
next-game-how = 发 /nextgame，下次开桌我叫你；发 /nextgame 取消，就不叫了。
next-game-full = 本群已有 { $most } 人订了开桌提醒，名额满了，下次开桌后再试吧。
next-game-is-on =
    🔔 开新桌了，快来入座！
    这条提醒只发一次。下次还要提醒，请在群里发 /nextgame。

## The coach

review =
    .heading = 🎓 <b>第 { $number } 局复盘</b>
    .nothing = 这一局没有需要你做决定的地方。
    .blind = { $verdict } · 第 { $round } 轮，闷牌：{ $move }
    .seen = { $verdict } · 第 { $round } 轮：{ $move }
    .chance = 你是全场最大的概率约 { $percent }%。
    .needed = 比牌要花 { $price }，能赢 { $pot }，胜算得有 { $percent }% 左右才划算。
    .needed-short = 你只剩 { $price }，能赢 { $pot }，胜算得有 { $percent }% 左右才划算。
    .cost = 这样打，平均每次亏 { $chips } 筹码左右。
    .next = 💡 <b>下次记住：</b>{ $tip }
review-verdict =
    .good = ✅ 打得好
    .close = 🤔 说得过去
    .mistake = ❌ 失误
review-made =
    .bet = 你下注 { $price }
    .call = 你跟注 { $price }
    .raise = 你加注到 { $price }
    .compare = 你花 { $price } 比牌
    .allin = 你孤注一掷，押上 { $price }
    .fold = 你弃了牌
review-sign =
    .none = 场上还没有人看牌后下注。
    .bet = { $name } 看了牌还在下注。
    .raised = { $name } 看牌后加了注。
    .won_compare = { $name } 比牌赢过一家。
review-why =
    .good-fold = 胜算不够，弃牌省下了筹码。
    .worth-staying = 胜算绰绰有余，值得跟。
    .good-compare = 胜算绰绰有余，值得比。
    .good-raise = 你多半领先，就该让别人多掏筹码。
    .cheap-blind = 闷牌只出一半，这个价不贵。
    .either-way = 两个数差得不多，打下去或弃牌都可以。
    .thin-raise = 这手牌没有明显优势，不必加注。
    .bluff = 这是偷鸡，得别人都弃牌才划算。偶尔来一次无妨。
    .blind-gamble = 没看牌就是碰运气，闷得越大，风险越大。
    .weak-call = 牌太小，不值这个价。弃牌就不用再花筹码了。
    .weak-compare = 胜算太低，不值得花筹码去比，不如弃牌。
    .timid-fold = 胜算明明够，却把底池让给了别人。
    .hasty-compare = 牌这么大，应该让别人接着下注。急着比牌就赢少了。
    .rash-bluff = 对方已经摆明有好牌，这时偷鸡很难吓跑他。
    .stayed-blind = 对方多半有好牌，你却还闷着往里投筹码。看牌是不花筹码的。
    .folded-blind = 看牌不花筹码，说不定你的牌就是最大的。
review-tip =
    .weigh = 下注前先看看底池。跟注越贵，牌就得越大。
    .fold = 没对子又没大牌，就弃牌，别花筹码硬跟。
    .stay = 有对子或更大的牌，只要跟注比底池小得多，就别弃。
    .build = 拿到大牌先跟注或加注几轮，再比牌。
    .look = 便宜时才闷。注一涨就看牌，弃牌前也先看一眼。
    .bluff = 别对看牌后加过注的人偷鸡。

## Between games

balance = 金币 { $coins }
balance-with-chips = 金币 { $coins } · 桌上筹码 { $chips }
balance-in-hand = 金币 { $coins } · 桌上筹码 { $chips } · 已下注 { $in_pots }
no-wallets = 你还没有金币。在群里第一次入座时就会领到。
daily = 签到成功，获得 { $gift } 金币，现有 { $coins }。
daily-wait = 今天已经签到过了，{ $hours } 小时 { $minutes } 分钟后再来。
hands-played = { $count } 局
stats =
    📊 <b>{ $name }</b> · { $title }
    净输赢：<b>{ $net }</b>
    局数：{ $hands }
    获胜：{ $wins }（{ $won }%）
    赢过的最底池底：{ $pot }
    闷到底：{ $blind }%
    亮过的最大牌：{ $best }
    领救济金：{ $refills } 次
stats-which = 要看哪个群的战绩？
stats-chart = 📈 上图横轴是局数，纵轴是累计输赢。
stats-empty = 你在这里还没有打完过一局。
history-heading = 📜 <b>历史场次</b>，点开可看战报和每一局。
history-latest = <b>最近几局</b>，点开可看经过。
history-own = 你 { $gain }
history-empty = 还没有已结束的牌局。
history-entry = 第 { $number } 局 · { $name } 赢得 { $pot }
moves-left-out = ……略去 { $count } 手……

## Arranging a game

game-once = 📅 <b>约局</b>
game-weekly = 📅 <b>每周约局</b>
game-organiser = { $name } 发起
game-is-below = 📅 这场约局请看下面的新消息。
game-who-is-in = 谁来？
answers =
    .in = ✅ 我来（{ $count }）：{ $names }
    .maybe = 🤔 待定（{ $count }）：{ $names }
    .out = ❌ 来不了（{ $count }）：{ $names }
answer-button =
    .in = 我来
    .maybe = 待定
    .out = 来不了
answered =
    .in = 报名成功，开桌时我叫你。
    .maybe = 记下了，待定。想在开桌时收到通知，请点「我来」。
    .out = 记下了，你来不了。
and-more = 另有 { $count } 个
game-over =
    .begun = 已经开桌了。
    .missed = ⚠️ 抱歉，这场我错过了，没能按时开桌。现在想玩请发 /newtable
    .cancelled = 这场已取消。
    .skipped = 本周不打。
    .stopped = 连续 { $weeks } 周没人打，每周约局已停止。想再约请发 /schedule
game-goes-on = 下一场我会提前三天再问。
game-proposed = 约好了：{ $time }
game-reminder = ⏰ 快开桌了：{ $time }
game-moved = 📅 约局改到 { $time } 了。
game-off = 📅 { $time } 的约局取消了。
game-is-on = 🔔 约的时间到了，桌已开好，快来入座！
game-has-begun = 这场已经开始了，请到牌桌上点「入座」；散桌了就发 /newtable
game-is-over = 这场约局已经结束或取消。查看最新约局请发 /schedule
game-full = 已有 { $most } 人回复，名单满了。开桌后你照样可以入座。
game-moved-too-often = 一场约局最多改 { $most } 次时间，请取消后重新约。
organiser-or-admin = 只有这场的发起人或管理员能操作。
confirm-cancel-game = 取消这场约局，并通知回复过的人？再点一次确认。
confirm-cancel-weekly = 取消这场和以后每周的约局？再点一次确认。
confirm-skip-game = 只取消本周这场，并通知回复过的人？再点一次确认。
plan-day = 📅 <b>约哪天？</b>
plan-or-type = 也可以直接发：<code>/约局 周五晚上8点</code>
plan-time = 📅 <b>{ $day }，几点？</b>（{ $zone }）
plan-day-is-over = 📅 { $day }（{ $zone }）已经没有可选的时间了，请返回另选一天。
plan-repeat = 📅 <b>{ $time }</b>，只约这次，还是每周都约？
plan-not-yours = 这是别人在选。想自己约一场，请发 /schedule
move-which = 要改哪一场的时间？
cancel-which = 要取消哪一场？
schedule-how = 约什么时候？这个时间我没看懂。可以发「/约局 明晚八点半」「/约局 每周五20:00」，或只发 /schedule 用按钮选。
schedule-past = 这个时间已经过了，现在是 { $time }。你想约哪天几点？
schedule-which-half = 是 { $early } 还是 { $late }？请写明后再发一次。
schedule-which-day = 是哪一天？这样写有两种理解。请写明日期，例如 1月8日。
schedule-no-such-time = 没有这个日期或时间，你想约哪天几点？
schedule-clocks-change = 那晚正好切换夏令时，这个时间会重复或跳过。换个时间好吗？
schedule-out-of-range = 最早可以约 { $least } 秒后，最晚 { $most } 天内。你想约什么时候？
schedule-taken = 这个时间已经有约局了，查看请发 /schedule
schedule-too-many = 这里已经约了 { $most } 场，不能再多了。查看请发 /schedule
schedule-none = 这里还没有约局。想约一场请发 /schedule
zone-which = 🌐 <b>本群用哪个时区？</b>点一个和你时间相同的城市，或直接发：<code>/约局 Asia/Shanghai</code>
zone-set = 本群时区：{ $zone }，现在是 { $time }。
zone-unknown = 不认识这个时区，可以写 Asia/Shanghai、UTC 或 UTC+8。
zone-admin-only = 本群已经选过时区，只有管理员能改。
# What people type for a day or a time. A _ stands for a space.
when-words =
    .mon = 周一 星期一 礼拜一
    .tue = 周二 星期二 礼拜二
    .wed = 周三 星期三 礼拜三
    .thu = 周四 星期四 礼拜四
    .fri = 周五 星期五 礼拜五
    .sat = 周六 星期六 礼拜六
    .sun = 周日 周天 星期日 星期天 礼拜日 礼拜天
    .today = 今天 今日
    .tonight = 今晚 今夜
    .tomorrow = 明天 明日
    .tomorrow-night = 明晚
    .day-after = 后天
    .this-week = 这个 这 本
    .next-week = 下个 下
    .next = next
    .am = 上午 早上 早晨 凌晨
    .pm = 下午 傍晚
    .noon = 中午
    .midnight = 半夜 午夜
    .weekly = 每周 每星期
    .every = 每个 每
    .once = 仅一次 只一次
    .later = 以后 之后 后
    .hours = 个小时 小时 个钟头
    .minutes = 分钟 分
    .seconds = 秒钟 秒
    .filler = 的 到
    .move = 改时间 改期 改成 改为 改
    .zone = 时区
    .Shanghai = 北京时间
    .Taipei = 台北时间 台湾时间
    .Hong_Kong = 香港时间
when-night =
    .words = 晚上 夜里 晚

## Seasons, rivals and records

season-heading = 🏆 <b>{ $season }赛季</b>
season-ends = 截至 { $time }
season-ended-at = 已于 { $time } 结束
season-newcomer = 新上榜
season-over =
    🏆 <b>{ $season }赛季结束</b>
    👑 冠军：<b>{ $names }</b>
season-begins = 新赛季已经开始，积分清零：/top
season-ended = 本赛季已结束，新赛季开始。
season-is-over = 那个赛季已经结束了。
season-admin-only = 只有管理员能提前结束赛季。
season-has-no-play = 本赛季还没有计分的牌局，不用结束。
confirm-end-season = 现在结束本赛季，决出冠军并清零积分？此操作无法撤销。再点一次确认。
seasons-none = 还没有已结束的赛季。
top-heading =
    .today = 🏆 <b>今日榜</b>
    .week = 🏆 <b>近 7 天</b>
    .ever = 🏆 <b>总榜</b>
    .seasons = 🏆 <b>往届赛季</b>
    .records = 🏆 <b>本群纪录</b>
top-month = 🏆 <b>{ $month }</b>
top-tab =
    .season = 本赛季
    .week = 近 7 天
    .ever = 总榜
    .seasons = 往届赛季
    .records = 纪录
top-quiet = 还没有人上榜。
top-unplaced = { $name } 还没上榜。
top-in-points = <i>积分按输赢几个底注算，每局最多 { $most } 分。有电脑玩家的牌局不计。</i>
top-in-chips = <i>按输赢的筹码排名。有电脑玩家的牌局不计。</i>
top-counting = ⏳ 以前的牌局还在统计中。
top-how = 要看哪个榜？/top 后面可以写：赛季、本月、上月、2027年1月、今天、7天、总榜、完整、往届、纪录。
top-words =
    .season = 赛季 本赛季
    .month = 月 本月 这个月 月榜
    .last-month = 上月 上个月
    .today = 今天 今日 今晚
    .week = 周 本周 周榜 7天 七天 近7天
    .ever = 总 总榜 全部
    .list = 完整 完整榜单 所有人
    .seasons = 往届 往届赛季 历届 冠军
    .records = 纪录 记录
    .end = 结束 结束赛季
record =
    .pot = 💰 最大底池：<b>{ $figure }</b>
    .hand = ✨ 亮出的最大牌：<b>{ $figure }</b>
    .streak = 🔥 最长连胜：<b>{ $figure }</b> 局
    .evening = 🌙 单场最高积分：<b>{ $figure }</b>
records-count = <i>有电脑玩家的牌局不计。</i>
stats-unranked = 不算有电脑玩家的牌局（同 /top）：{ $count } 局，{ $net }
stats-season = 🏆 本赛季：{ $points } 分，第 { $place } 名，共 { $of } 人
stats-champion = 👑 赛季冠军：{ $seasons }
stats-nemesis = 😈 克星：{ $name } · 比牌 { $won } 胜 { $lost } 负
stats-favourite = 🎯 手下败将：{ $name } · 比牌 { $won } 胜 { $lost } 负
stats-whose = 要看谁的战绩？
stats-nobody = 这里找不到这位玩家。可以回复对方的消息并发 /stats
stats-empty-other = { $name } 在这里还没有打完过一局。
stats-own-words = 我 我的
balance-on-its-way = 本局结束后补上桌：{ $chips }

## About the bot

greeting = 🃏 我是<b>炸金花</b>（赢三张）荷官，筹码纯属娱乐。开一桌吧，最多十二人一起玩。
welcome =
    🃏 我是<b>炸金花</b>荷官，筹码纯属娱乐。

    把我拉进群就能和朋友一起玩，你的牌会私下发到这里。也可以先在这里和电脑练一局。

    /rules 规则 · /help 帮助
help = 🃏 <b>怎么玩</b>
    每人三张牌，轮流下注，留到最后的人赢走底池。
    1. 在群里发 /newtable 开一桌。
    2. 大家点<b>入座</b>。每人送 { $coins } 金币，入座时换一部分筹码。
    3. 点<b>发牌</b>。名字前有 ▶ 就轮到你，按钮上的数就是要出的筹码。
    4. <b>看牌</b>只有你自己看得到，看了以后下注翻倍。
help-new = 没玩过？点下面的「教我玩」，看 /rules，或私聊我发 /practice 练一局。人不够就发 /addbot
help-new-in-private = 没玩过？点下面的「教我玩」，看 /rules，或发 /practice 和电脑练一局。
help-examples = 数额可以不写：<code>/newtable 10 200</code> 指定底注和单注封顶，<code>/join 2千</code> 带入 2,000 筹码。
help-more = <b>全部命令</b>（点开看）
help-moves = 不点按钮，打字也行：<code>/看牌</code> <code>/跟注</code> <code>/加注</code> <code>/比牌</code> <code>/孤注一掷</code> <code>/弃牌</code> <code>/加时</code>
rules-aim = 🃏 <b>炸金花</b>
    每人往底池里放 { $ante } 筹码（<b>底注</b>），各发三张牌。留到最后的人赢走底池：可以靠牌大，也可以把别人吓跑。
rules-look = 没看牌叫<b>闷牌</b>。点了<b>看牌</b>就是<b>已看牌</b>，之后下注翻倍。
rules-compare-price = • <b>⚔ 比牌</b>：花{ $count ->
        [1] 一次跟注
       *[other] 双倍跟注
    }的筹码找一家比大小，牌不公开，小的出局。{ $tie }
rules-tie =
    .challenger = 一样大，主动比的人输。
    .suits = 一样大就比最大一张的花色：♠、♥、♣、♦。
rules-fold = • <b>弃牌</b>：这局不要了，下过的注不退。
rules-details = <b>细则</b>（点开看）
rules-within-a-kind = A 最大。牌型相同就比点数。
rules-all-in = 跟不起时可以<b>孤注一掷</b>，押上全部筹码，比所有人都大才算赢。
rules-blind = 本桌必闷 { $count } 轮，之后才能看牌。
rules-call = 大家轮流操作，轮到你时选一样：
    • <b>跟注</b>：出筹码留在局里。开始时闷牌出 { $blind }，看过牌出 { $seen }。
rules-raise = • <b>加注</b>：多出一些，后面的人都照新的数跟。闷牌最多 { $blind }，看过牌最多 { $seen }。
rules-compare = 第 { $round } 轮起才能比牌，只剩两人时不受限制。
rules-of = <b>{ $title }</b> 这一桌的规则：
rules-next = <b>下一局起：</b>{ $rules }
rules-open-showdown = 以比牌结束的那一局，参加比牌的牌都亮给大家看。
rules-end = 满 { $count } 轮后只能比牌或弃牌；还分不出输赢，就强制比牌。
rules-hands = <b>牌型，从大到小</b>
    .trips = 豹子 · 8♠ 8♥ 8♦
    .straight_flush = 顺金 · 5♥ 6♥ 7♥
    .flush = 金花，同一花色 · K♣ 9♣ 4♣
    .straight = 顺子 · J♠ Q♥ K♦
    .pair = 对子 · Q♠ Q♥ 6♦
    .high_card = 散牌 · A♠ J♥ 7♦
rules-special =
    .trips = 杂色 235 最小，但能吃豹子。
    .aces = 杂色 235 最小，但能吃 AAA。
    .off = 本桌 235 只算散牌。
rules-a23 =
    .off = A23 不算顺子。
    .low = A23 是最小的顺子。
    .high = A23 算顺子，仅次于 QKA。
rules-bonus = 用少见的大牌赢了，每家另给<b>喜金</b>，弃了牌的也要给：{ $kinds }。
rules-no-bonus = 本桌没有喜金。
rules-table = 本桌 { $seats } 个座位。每步限时 { $seconds } 秒，超时算弃牌并暂离。最少带入 { $least } 筹码，不足 { $short } 就要补筹码。
rules-rotation = 有人排队时，每 { $count } 局轮换一个座位。
privacy =
    🔒 <b>隐私说明</b>
    我会保存你的 Telegram ID、名字和用户名，你的金币，你打过的牌局（包括手牌）、每场的战报、你的成就，以及你是否用 /nextgame 订了开桌提醒；还有各个群的 ID、名称和设置。聊天内容一概不保存。

    我还会保存你发起或回复的约局、赛季积分、比牌胜负和纪录、你是否已退群，以及群的时区。/forgetme 会删除你的回复，其余记录不再带你的名字。

    筹码纯属娱乐，不能买卖，也不能兑现。

    运行这个机器人的人可以读取数据库，因此能看到所有的牌。

    发 /forgetme 可删除你的名字、ID、成就和 /nextgame 提醒。过去的牌局和战报只留数字，不留名字。已经发在 Telegram 里的消息和此前的备份不受影响。

    如果你被某张还没散的牌桌请离，我会保留你账号的一小段摘要，直到那一桌散桌，以免请离失效。
forget-question = 确定删除吗？你的名字和 ID 会从所有群的记录中删除，金币、战绩和成就无法恢复。以后再来玩，一切从头开始。
forget-seated = 你还在牌桌上，请先离桌再试。
forget-after-hand = 你已离桌，但那一局还没打完。等它结束后再试。
not-yours = 这个按钮不是给你的。要删除自己的资料，请发 /forgetme。
forget-nothing = 我没有保存你的任何资料。
forgotten-now = 你的资料已删除。
lesson-heading = 🎓 <b>三局学会炸金花</b>
lesson-hand = 🎓 <b>教学 · 第 { $number }/{ $of } 局</b>
lesson-is-private = 教学在私聊里进行，只要三分钟。
lesson-instead = 这次先点「{ $label }」。
lesson =
    .ante = 每人先往<b>底池</b>里放 10 筹码，这叫<b>底注</b>，然后各发三张牌。留到最后的人赢走底池。
        我们和 { $other } 打三局试试，不花你的金币。
    .blind = ▶ 指着谁就轮到谁，名字后面的数是筹码。你还没看牌，这叫<b>闷牌</b>。
        点<b>看牌</b>，看完还是轮到你。
    .seen = 两张 Q 是对子，不错。你<b>已看牌</b>，从此下注翻倍：闷牌的人跟 5，你要跟 10。
        点<b>跟注 10</b> 留在局里。按钮上的数就是你要出的筹码。
    .compare = 大家轮流下注，直到只剩一人。想分输赢，就花双倍跟注的筹码找一家<b>比牌</b>，牌不公开。小的出局；一样大，主动比的人输。
        点 <b>⚔</b>。
    .won = 对子比散牌大，底池归你。一局结束后，比过牌的两家能互相看到牌，别人只看得到赢家的。
    .raised = { $other } 看了牌，还<b>加注</b>了，大家要跟的数都跟着涨。
        点<b>看牌</b>，看看值不值得跟。
    .fold = 没有对子，最大的才是 8，几乎谁都比你大。
        点<b>弃牌</b>，这局不要了，不用再出筹码。
    .folded = 你只输了底注。多数牌都不大，高手也经常弃牌。
    .stay-blind = 这一局别看牌。闷着只出一半：你跟 5，看过牌的 { $other } 要跟 10。
        点<b>跟注 5</b>。
    .raise = 现在施压。你闷着加到 20，{ $other } 就得出 40 才能留下。
        点<b>加注到 20</b>，这一步一共出 20。
    .bluffed = { $other } 弃牌了，你拿着一手烂牌也赢了！这叫<b>偷鸡</b>。只要你不点「亮牌」，别人就看不到你的牌。
    .real-table = 在群里，大家共用一套按钮，谁点就算谁的。带数目的按钮要轮到你才能点；看牌和弃牌随时可以，牌只有你自己看得到。
        <b>入座</b>把免费金币换成筹码，<b>离桌</b>再换回去。<b>手牌</b>可以再看一眼看过的牌。
        不知道该做什么，就点 ❓。
    .ranking = 就这么简单，少见的情况都在 /rules 里。和电脑玩家练一局吧。
    .limits = 出不起的操作不会有按钮。连跟注都不够时可以<b>孤注一掷</b>，马上和所有人比牌，全比赢了，底池就归你。
        满 10 轮后只能比牌或弃牌。
        <b>自动跟</b> 🔁 每轮替你跟注，数一变就停。
        超时算弃牌。⏱ 让时间翻倍，⏸ 暂停。
lesson-aside =
    .look = 「看牌」能看到自己的牌，之后下注翻倍。
    .call = 这样也行：出这么多筹码，留在局里。
    .raise = 有胆量！你出这么多，大家要跟的数也跟着涨。
    .compare = 这样也行：花筹码比大小，小的出局。
    .fold = 随时都可以弃牌，只输掉已经下的注。
    .autocall = 「自动跟」每轮替你跟注，数一变就停。

## Commands

command-start = 打个招呼
    .words = 开始
command-learn = 三分钟学会怎么玩
    .words = 教我玩 教学 教程
command-bet = 下注，可以写数目
    .words = 下注
command-blind = 闷着下注
    .words = 闷 闷跟 闷牌
command-autocall = 自动跟注
    .words = 自动跟注 自动跟 跟到底
command-manual = 取消自动跟注
    .words = 取消自动跟 取消自动跟注 取消跟到底
command-moreseats = 给排队的人加座（房主、管理员）
    .words = 加座
command-newtable = 开一桌
    .words = 开桌 开局 开一桌 开房 炸金花 扎金花 诈金花
command-practice = 和电脑玩家练习
    .words = 练习
command-join = 入座并带入筹码
    .words = 入座 加入 上桌 坐下 带入
command-deal = 发牌开局
    .words = 发牌 开始游戏
command-table = 把牌桌移到最下面
    .words = 牌桌
command-rebuy = 补筹码
    .words = 补筹码 补码 加筹码
command-sitout = 暂离，保留座位
    .words = 暂离
command-back = 结束暂离，接着玩
    .words = 回来 我回来了 回来了 取消暂离
command-leave = 离桌，筹码换回金币
    .words = 离桌 离开 下桌 退出 不玩了
command-look = 看牌
    .words = 看牌 看
command-call = 跟注
    .words = 跟注 跟 跟了 我跟 跟上
command-raise = 加注，写上要下多少
    .words = 加注 加注到 加到 加 闷加
command-compare = 和一位玩家比牌
    .words = 比牌 比 开牌 ⚔比牌
command-allin = 孤注一掷
    .words = 孤注一掷 全下 全押 全压 梭哈
command-fold = 弃牌
    .words = 弃牌 弃 不跟 不要 扔了 丢牌 盖牌
command-time = 给这一步加时
    .words = 加时
command-pause = 暂停牌局
    .words = 暂停 暂停一下
command-resume = 继续牌局
    .words = 继续 取消暂停
command-last = 最后三把，打完散桌（房主、管理员）
    .words = 最后三把 最后
command-unkick = 撤销踢人（房主、管理员）
    .words = 撤销踢人 解禁 取消踢人
command-addbot = 加电脑玩家：新手或高手
    .words = 加电脑 加机器人
command-kick = 请人离桌（房主、管理员）
    .words = 踢人
command-close = 散桌（房主、管理员）
    .words = 散桌 解散 结束 收桌
command-daily = 每日签到领金币
    .words = 签到
command-top = 本群排行榜
    .words = 排行 排行榜
command-balance = 我的金币
    .words = 余额 金币
command-stats = 我的战绩
    .words = 战绩
command-score = 本场战况
    .words = 战况 比分 战报
command-show = 亮出上一局的牌
    .words = 亮牌
command-schedule = 约下一场
    .words = 约局 约牌
command-nextgame = 下次开桌叫我
    .words = 下次叫我
command-history = 历次战报和牌局
    .words = 历史 记录
command-settings = 语言、限时和规则
    .words = 设置
command-rules = 本桌规则
    .words = 规则 玩法
command-help = 怎么玩
    .words = 帮助
command-privacy = 隐私说明
    .words = 隐私
command-forgetme = 删除我的名字和 ID
    .words = 注销
