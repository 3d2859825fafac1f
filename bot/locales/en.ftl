### English. Messages that fill a whole chat message may use Telegram's HTML.
### Buttons, toasts, pop-ups and one-line replies are plain text, and a toast holds 200 characters.

# The language's own name, and the codes with which Telegram reports it.
language = English
    .codes = en

## Names

# Six names, with spaces between them.
computer-names = Panda Tiger Crane Monkey Fox Dragon
nameless = Player
forgotten = Former player
untitled = Your group
practice-title = Practice
comma = { ", " }
# Typed after /last or /nextgame, these take it back.
off-words = off cancel stop no

level =
    .easy = easy
    .strong = strong

kind =
    .trips = three of a kind
    .straight_flush = straight flush
    .flush = flush
    .straight = straight
    .pair = pair
    .high_card = high card
    .special = 2-3-5

## Buttons

button =
    .new = 🃏 New table
    .practice = 🤖 Play a practice hand
    .add-to-group = Add me to a group
    .join = Join { $amount }
    .leave = Leave
    .deal = Deal
    .cards = Cards
    .look = 👀 Look
    .bet = Bet { $price }
    .call = Call { $price }
    .raise = Raise { $price }
    .compare = ⚔ { $price } · { $name }
    .allin = All in { $price }
    .fold = Fold
    .manual = Stop auto-call
    .away = Sit out
    .back = I'm back
    .rebuy = Rebuy { $amount }
    .refill = Refill, and buy in { $amount }
    .computer = + 🤖 { $level }
    .more_seats = More seats
    .settings = ⚙️ Settings
    .done = Done
    .history = ‹ History
    .show = Show
    .review = 🎓 Review
    .score = 📊 Score
    .nextgame = 🔔 Remind me next time
    .go-to-table = Go to the table
    .hands = 📜 The hands
    .chart = 📈 Chart
    .evening = ‹ This game
    .older = Older ›
    .newer = ‹ Newer
    .newest = ‹ Newest
    .move_game = Move
    .skip_game = Skip week
    .cancel_game = Cancel
    .new_game = + Another
    .step-back = ‹ Back
    .other-zones = Other zones ›
    .today = Today
    .tomorrow = Tomorrow
    .later-days = Later ›
    .other-times = Other times ›
    .once = Once
    .weekly = Every week
    .whole-list = Whole list
    .previous-page = ‹ Previous
    .next-page = Next ›
    .end_season = End this season now (admins)
    .forget = Forget me
    .cancel = Cancel
    .autocall = Auto-call { $price }
    .autocall-up-to = Auto-call ≤{ $price }
    .wait = ⏳ Wait
    .last-round = Last round
    .pause = ⏸
    .resume = Resume
    .unkick = Undo
    .sit = Join
    .buy = Buy in { $amount }
    .help = ❓
    .longer = ⏱
    .menu = ⋯ More
    .host = 👑 Host
    .end = 🏁 End after this hand
    .close = 🏁 Close the table
    .last = { $count } more hands
    .match = Match…
    .whom = Kick…
    .compare-briefly = ⚔ { $name }
    .autocall-briefly = Auto-call
    .practice-settings = ⚙️ Practice table
    .learn = 🎓 Learn to play
    .next = Next

## The table

lobby-heading = 🃏 <b>Zha Jin Hua</b>
lobby-ante = { $ante } chips a hand
lobby-house-rule = House rules: { $rule }
lobby-turn = { $seconds } s a turn
lobby-house-rules = House rules apply: see /rules
host = host { $name }
lobby-seats = <b>Seats { $taken }/{ $of }</b>
lobby-wait = Tap Join. It takes two to play.
unranked = unranked
lobby-ready = Tap Deal when everyone is in.
house-rule =
    .compare_from = compare from round { $value }
    .blind_rounds = { $count ->
        [one] no looking in the first round
        *[other] no looking in the first { $count } rounds
        }
    .a23 = { $value ->
        [high] A23 is the second-best straight
       *[low] A23 is a straight
    }
    .bonus = no bonus
    .straight_over_flush = a straight beats a flush
    .special = { $value ->
        [aces] 235 beats only AAA
       *[off] no 2-3-5
    }
    .suit_ties = suits break ties
    .compare_fee = a compare costs one call
    .cap = no bet over { $value }
    .bet_limit = round limit { $value }
    .open_showdown = the last compare is face up
pot = Pot <b>{ $pot }</b>
price =
    .call = call { $blind } blind / { $seen } seen
    .compare = ⚔ { $price }, or fold
    .allin = all in { $price }, or fold
compare-price = ⚔ costs { $price }
to-play = { $name } to play
others =
    .out = Out of this hand: { $name }
    .timed-out = ⌛ Out of time: { $name }
    .away = 💤 Sitting out: { $name }
    .short = Needs chips: { $name }
    .leaving = Leaving: { $name }
    .left = Left: { $name }
    .next-hand = In next hand: { $name }
    .watching = Watching: { $name }
tap-join-to-play = tap Join
tap-back-to-play = tap I'm back
auto-call-stopped =
    .raised = 🔁 A raise stopped auto-call: { $name }
    .looked = 🔁 A look stopped auto-call: { $name }
    .no_call = 🔁 No call is left for auto-call: { $name }

hand-heading = 🃏 <b>Hand { $number }</b>
hand-heading-of = 🃏 <b>Hand { $number } of { $of }</b>
ante = ante { $ante }
dealer = dealer { $name }
round = round { $at }/{ $of }
last-round = last round
countdown = in { $seconds } s
countdown-minutes = in { $minutes } min
time-left = { $seconds } s left
seat =
    .blind = blind
    .seen = seen 👀
    .dealer = dealer
    .away = sitting out 💤
    .short = needs a rebuy
    .leaving = leaving
move =
    .look = { $name } looked
    .bet = { $name } bet { $price }
    .call = { $name } called { $price }
    .raise = { $name } raised to { $price }
    .compare-won = { $name } ⚔ beat { $other }, paying { $price }
    .compare-lost = { $name } ⚔ lost to { $other }, paying { $price }
    .allin-won = { $name } went all in with { $price }, and beat everyone
    .allin-lost = { $name } went all in with { $price }, did not beat everyone, and is out
    .fold = { $name } folded
    .timed-out = { $name } ran out of time
hint =
    .compare = ⚔ Pay to compare cards with one player. The weaker is out.
    .compare-later = ⚔ Compares start in round { $round }.
    .blind = { $count ->
        [one] Everyone plays their first turn blind.
       *[other] Everyone plays their first { $count } turns blind.
    }
    .last-round = This is the last round: compare (⚔) or fold.
    .cap = No more raises: the price has reached its limit.
    .all-in = { $name } cannot afford to stay in. All in bets the rest, and wins only by beating every other hand.
    .few-chips = { $name } can call, but cannot afford every raise or compare.
    .look = 👀 Look shows your cards, and doubles your bets.
result =
    .fold = 🏆 { $name } wins { $pot } as the last one in
    .compare = 🏆 { $name } wins { $pot }, beating { $others }
    .all_in = 🏆 { $name } wins { $pot } after an all-in, beating { $others }
    .showdown = 🏆 { $name } wins { $pot } in the showdown, beating { $others }
    .briefly = 🏆 { $name } wins { $pot }
upset =
    .tie = { $other } tied with { $name }, and whoever asks to compare loses a tie.
    .suits = { $other } tied with { $name }, who had the better suit.
    .special = { $name }'s 2-3-5 beat { $other }'s three of a kind.
result-bonus-briefly = 🎁 Bonus: { $bonus }
of-hand = Hand { $number }: { $news }
rules-changed = ⚙️ New: { $rule }
rules-changed-briefly = ⚙️ New rules: see /rules
computer-rebought = The house gave new chips to { $name }.
result-bonus = 🎁 Bonus for { $kind }: { $each } from each, { $bonus } in all
result-bonus-short = 🎁 Bonus for { $kind }: { $each } from each, or all they had; { $bonus } in all
hand-void = This hand is void. Every bet has gone back.
last-hand = Last hand: { $name } won { $pot }
last-hand-with-bonus = Last hand: { $name } won { $pot }, and a bonus of { $bonus }
next-hand = Next hand { $when }
next-hand-waits = The next hand starts when two can play.
waiting-list = Waiting: { $name }
closing-after-hand = The table closes when this hand ends.
got-a-seat = 🪑 { $name }, a seat is free, and it is yours.
nudge = 🔔 { $name }, it is your turn.
seat-held = 🪑 Held until hand { $number } ends: { $name }
seat-held-briefly = 🪑 Held for one minute: { $name }
your-seat-held = If someone waits, your seat is held until hand { $number } ends.
new-host = 👑 { $name } is the host now.
computer-left = 🚪 Left the table: { $name }
lost-seat =
    .left_group = 🚪 Left the group: { $name }
    .kicked = 🚪 Kicked from the table: { $name }. The host can /unkick
    .sat_out_too_long = 🚪 { $name } sat out for ten minutes, and left. To return, tap Join.
    .away_while_others_wait = 🚪 { $name } sat out, and made room for someone waiting. To return, tap Join.
    .short_while_others_wait = 🚪 { $name } ran short of chips, and made room for someone waiting. To return, tap Join.
    .rotated = 🔄 { $name } had sat longest, and must now wait for a seat.
you-lost-seat =
    .kicked = You were kicked from the table, and your chips are back in your wallet. You can join again if the host or an admin undoes that, or at the next table.
    .sat_out_too_long = You sat out for ten minutes, so you have left the table. Your chips are back in your wallet. To return, tap Join in the group.
    .away_while_others_wait = You were sitting out, so your seat went to someone waiting. Your chips are back in your wallet. To return, tap Join in the group.
    .short_while_others_wait = You had too few chips to play, so your seat went to someone waiting. The rest is back in your wallet. To return, tap Join in the group.
    .rotated = This table takes turns, and you had sat longest. You keep your chips, and I will tell you when you have a seat again.
you-got-a-seat = 🪑 A seat is free, and it is yours. You play from the next hand.
closed-for =
    .last_hand = 🏁 That was the last hand.
    .idle = Nobody was playing. Anyone can open a new table.
    .abandoned = I can no longer reach this table in its chat. Anyone can open a new one.
deserted = Nobody is here, so anyone may close this table or open a new one.
hands-left = { $count ->
        [one] 🏁 The next hand is the last.
       *[other] 🏁 { $count } hands to play.
    }
hands-left-with-this = { $count ->
        [one] 🏁 This is the last hand.
       *[other] 🏁 { $count } hands left, counting this one.
    }
paused = ⏸ <b>{ $name } has paused the game.</b> It goes on { $when }.
paused-briefly = ⏸ <b>Paused</b>
paused-in-practice = ⏸ <b>Paused.</b> Play goes on { $when }, or when you tap Resume.
private-link = 📩 <a href="{ $link }">Get your cards in private</a>
more-menu = 💰 Choose how many chips to bring. Once you have played, a tap adds that many.
host-menu = 👑 <b>For the host</b>
host-menu-last = The table closes after hand { $number }.
next-step =
    .join = Tap Join to sit down. The chips are free.
    .waiting = The table is full. I will tell you when a seat is free.
    .resume = The game is paused. Tap Resume to go on.
    .leaving = You get your chips back when this hand ends.
    .short = You need more chips. Tap Join to bring some.
    .away = You are sitting out. Tap Join to play on.
    .watch = You are not in this hand. Wait for the next.
    .gather = It takes two. Wait for a friend, or add a computer player under More.
    .deal = Tap Deal when everyone is in.
    .next-hand = The next hand starts by itself. Deal hurries it.
    .wait = Wait for the ▶. Look shows your cards, and doubles your bets.
    .wait-seen = Wait for the ▶ by your name.
    .open = Your turn. Tap Bet to stay in, or Fold to give up. ⏱ adds time.
    .play = Your turn. Tap Call to stay in, or Fold to give up. ⏱ adds time.
    .compare = Your turn. Tap ⚔ to compare cards, and the weaker is out. Or Fold.
    .all-in = Your turn. All in wins only if you beat everyone. Or Fold.
special-in-short =
    .trips = 2-3-5 beats only three of a kind.
    .aces = 2-3-5 beats only AAA.
    .off = Ace is high.
a23-in-short =
    .off = A-2-3 is not a straight.
    .low = A-2-3 is the lowest straight.
    .high = A-2-3 is second to Q-K-A.
table-closed = <b>The table is closed.</b> All chips are back in their wallets.
table-set-aside = I could not restore this table, and have closed it. All chips and bets are back in their wallets.

## A player's own cards

cards-heading = { $title } · hand { $number }
face-down = Your cards are face down: you are playing blind, at half price. Tap Look to see them; your bets then double.
folded-blind = You did not look, so your cards stay face down.
odds = Beats { $percent }% of other hands
seen-pays-double = Your bets now cost double.
your-turn = ▶ <b>Your turn</b> · { $title }
your-gain = You: <b>{ $gain }</b>
you-are =
    .alone = It takes two. Tap More to add a computer player.
    .folded = You folded.
    .beaten = You lost a compare. You see the cards when the hand ends.
    .away = You are sitting out. Tap I'm back to be dealt in.
    .short = You have too few chips for the next hand. Tap Rebuy.
    .timed-out = You ran out of time, which folds your hand.
    .all-in = Your all-in did not beat everyone, so you are out. You see the cards when the hand ends.
your-auto-call-stopped =
    .raised = Auto-call has stopped, since the price went up.
    .looked = Auto-call has stopped. Tap it to start again.
    .no_call = Auto-call has stopped, since you cannot call any more.
cards-now = This hand: { $cards }
cards-last = Hand { $number }
cards-still-blind = You have not looked. Tap Look to see your cards.
cards-old = Old cards, of hand { $number }:
you-timed-out = You ran out of time, so your hand was folded and you are sitting out. Tap Join on the table to play on.
you-sit-out = You are sitting out. Tap Join on the table to play on.
confirm-join = Tap Join again to bring { $amount } chips. For another amount, type it after /join, or tap More after this hand.
cards-none = There are no cards to show you yet.
cards-come-here = Good: your cards will come to this chat. Go back to the group to play.

## Toasts and one-line replies

joined = You are in: { $stack } of your free coins are now chips.
joined-watching = You are in, with { $stack } chips. You play from the next hand.
joined-waiting = The table is full. You are number { $place } on the waiting list.
rebought = You now have { $stack } chips.
rebuy-later = You get { $chips } more chips after this hand.
rebuy-not-needed = You have enough chips to play. To bring more anyway, type /rebuy
refill-offer = You need { $least } coins, and have { $wallet }. The house can refill your wallet to { $coins }.
confirm-refill = You need { $least } coins, and have { $wallet }. Tap again: the house refills your wallet to { $coins }, and you buy in { $amount }.
refilled = Your wallet was refilled to { $coins }, and you have bought { $amount } chips.
refill-not-needed = A refill is for those with less than { $least }. You have { $total }, counting your chips at this group's tables and in the pot.
left = You have left. Your chips are back in your wallet.
left-after-hand = You have left. Your chips come back when this hand ends.
confirm-leave = Leaving folds your hand. Tap Leave again if you mean it.
confirm-close = This ends the game for everyone. Tap again if you mean it.
confirm-more = You have only just bought chips. Tap again to buy { $amount } more.
confirm-buy-in = The ante has gone up, so nothing was bought. Tap again to buy in { $amount }.
confirm-fold = It is not your turn. Tap Fold again if you mean it.
confirm-price = That now costs { $price }, since you have looked. Nothing was paid. Tap again to pay it.
confirm-auto-call = A call costs { $price }. Tap again to auto-call at that price.
confirm-auto-call-again = Your auto-call has already stopped: a call now costs { $price }. Tap again to start it at that price.
sat-out = You sit out from the next hand. Tap Join within 10 minutes to keep your seat.
sat-out-for-good = Someone is waiting, so your seat goes to them when this hand ends. Tap Join before then to keep it.
stepped-down = You had no seat, and you are no longer the host.
kick-nobody = There is nobody else here to remove.
kick-self = You cannot kick yourself. Tap Leave instead.
kick-host = Only the group's admins can kick the host.
seat-given-away = Someone was waiting, and has your seat. Your chips are back in your wallet.
came-back = Welcome back. You are in the next hand.
came-back-short = Welcome back. You have too few chips for the next hand: type /rebuy
not-away = You are not sitting out.
came-back-without-buying = Welcome back. You still have { $stack } chips, so I took no coins. For more, type /rebuy { $amount }
you-paid = You paid { $price }.
your-move =
    .compare-won = ⚔ You paid { $price }, and beat { $other }!
    .compare-lost = ⚔ You paid { $price }, and lost to { $other }.
    .allin-won = ⚔ You went all in with { $price }, and beat everyone!
    .allin-lost = ⚔ You went all in with { $price }, and did not beat everyone. You are out.
you-folded = You folded.
looked-by-typing = You have looked, and now pay double. Tap 👀 Look for your cards: only you will see them.
price-not-shown = The price is now { $price }. Nothing was paid. Type it again to pay that.
raise-how-much = Raise to how much? From { $least } to { $most }, as in /raise { $example }
raise-how-much-seen = Raise to how much? An even amount from { $least } to { $most }, as in /raise { $example }
compare-with = with
deals-at-a-table = { "" }
compare-with-whom = With whom? Type /compare and the name of a player who is still in, or tap ⚔.
which-table = You are at more than one table, so I cannot tell which you mean. Use that table's buttons, or type this in its group.
done-at-table = Done, at the table in { $title }.
auto-call-on = Auto-call is on: { $price } a turn, until that price changes. Tap again to stop it.
auto-call-off = Auto-call is off.
computer-seated = { $name } has sat down. Hands with a computer player are not ranked.
no-such-level = Type /addbot easy or /addbot strong.
kick-whom = Who should be removed?
kick-absent = I cannot find that player. Type /kick to choose from a list.
kicked = { $name } has left the table, and keeps their chips.
kicked-after-hand = { $name } leaves the table when this hand ends.
unkick-whom = Who may come back?
unkick-nobody = No one by that name was kicked from this table.
unkicked = { $name } is welcome at this table again.
you-paused = Paused. Anyone seated can tap Resume.
time-added = You have { $seconds } s more. That works once a hand.
seated-or-admin = Only those who are seated and the group's admins can do that.
closes-after = The table closes after hand { $number }. To cancel that, type /last off
no-last-hand = Cancelled: the table stays open.
last-too-many = Choose from 1 to { $most } hands.
no-table = There is no table here. Open one with /newtable.
no-table-in-private = You are not at a table. Join one in your group, or try /practice against computer players.
table-already-open = A table is already open here. Type /table to see it.
too-many-tables = A group can have { $most } tables at once. Close one first.
host-of-too-many = You are hosting { $most } tables, which is the most for one person. Close one first, or let someone else open this one.
practice-is-full = { $most } people are practising, which is the most at once. Try again in a few minutes, or play in a group.
only-in-groups = That works only in a group. Here, try /practice against computer players.
only-in-private = That works in a private chat with me. Here, try /newtable and /addbot.
unknown-command = I don't know that command. See /help.
unknown-move = I did not understand that. Type /call, /raise, /compare or /fold, or tap a button.
takes-nothing = That takes no amount or name, so I did nothing. If you mean it, type just { $command }
not-that-price = That costs { $price }, not { $amount }, so nothing was paid. Type it with no amount to pay { $price }.
not-blind = You have looked, so you cannot bet blind. Type /call to pay { $price }.
auto-call-typed = Auto-call is on: { $price } a turn, until that price changes. To stop it, type /autocall off
made-up-sender = I can't tell who you are while you post anonymously. Tap the Join button instead.
host-or-admin = Only the host ({ $name }) and the group's admins can do that.
admin-only = This table has no host, so only the group's admins can do that.
admin-or-new-host = Only a table's host and the group's admins can do that. Host one with /newtable.
seated-only = Only the host and those who are seated can do that.
admins-unknown = Telegram did not tell me who the admins are. Try again in a moment.
private-bot = This bot is private, and serves only its owner's groups.
rehearsal = A test of the connection. It deletes itself in a moment.
chat-not-allowed = This bot is private. To allow this group, its owner adds <code>{ $id }</code> to ALLOWED_CHATS.
too-fast = One moment, please: that was a lot of taps.
double-tap = That looked like a double tap, so nothing was done. Tap again if you mean it.
try-again = I could not save that, so nothing has changed. Try again in a moment.
our-fault = Something went wrong on my side. Please try again.

# .words may follow an amount that is typed, and are passed over. .minutes and .hours may follow a time.
amount =
    .words = chips chip coins coin hands hand
    .minutes = m min mins minute minutes
    .hours = h hr hrs hour hours
    .no-time = A pause lasts from 1 to { $most } minutes. Type /pause 10, /pause 1h, or just /pause
    .unreadable = I could not read that amount. Write it like 500, 1,000 or 2k.
    .ambiguous = That amount can be read in two ways. Write it like 1000 or 1,000.
    .one-or-two = One number or two? Write { $ante } { $cap } for an ante and a bet limit, or { $ante }{ $cap } for an ante.
    .not-positive = The amount must be more than zero.
    .fractional = The amount must be a whole number.
    .too-large = That amount is too large. The most is { $most }.
    .too-many = { $count ->
        [one] Give just one amount, as in /join 1000.
       *[other] Give just the ante and the bet limit, as in /newtable 10 200.
    }
    .fillers = for about more
    .one-hand = hand
out-of-range =
    .ante = The ante must be from { $low } to { $high }.
    .cap = With that ante, the bet limit must be from { $low } to { $high }.

refusal =
    .hand_over = This hand is over. Wait for the next one.
    .no_such_seat = You are not in this hand. Wait for the next one.
    .not_live = You are out of this hand. Wait for the next one.
    .not_your_turn = It is not your turn. Wait for the ▶ by your name.
    .already_seen = You have already looked. Tap Cards to see them again.
    .must_stay_blind = You cannot look yet, since this table bets blind first. Turns to go: { $turns }.
    .last_round = This is the last round: compare or fold.
    .raise_too_small = That raise is too small. Add at least { $least } to the price.
    .over_cap = That is over the bet limit of { $cap }. Choose a smaller raise, or call.
    .compare_too_early = Compares start in round { $round }, or when two are left. Until then, call or fold.
    .bad_opponent = That player is out of the hand. Choose another.
    .cannot_pay = That costs { $price }, and you have { $stack }. Choose a cheaper move, or fold.
    .can_still_pay = You can still afford to play, so call, compare or fold. All in is for when you cannot.
    .folded_blind = You folded without looking, so your cards stay face down.
    .out_of_date = That button is out of date. Use the newest one.
    .not_dealt_in = You are not in this hand. Tap Join, if you have not, to play the next.
    .not_seated = You have no seat at this table. Tap Join.
    .already_seated = You already have a seat. For more chips, type /rebuy.
    .already_waiting = You are on the waiting list. I will tell you when a seat is free.
    .already_leaving = You are leaving when this hand ends. Join again after that.
    .table_full = All { $seats } seats are taken. The host can add more in /settings.
    .seats_taken = { $seated } players are seated. Someone must leave before you can remove a seat.
    .too_many_computers = A table has at most { $most } computer players. To swap one, remove it under More.
    .table_closing = This table closes when the hand ends. After that, anyone can open a new one.
    .waiting_list_full = The waiting list is full, at { $most }. Try again later.
    .buy_in_too_small = You need to bring at least { $least } chips. Try again with that or more.
    .wallet_too_small = Your wallet holds { $wallet } coins, which is too few for that.
    .broke = You need { $least } coins, and have { $wallet }. Ask the host to lower the ante in /settings.
    .hand_running = A hand is being played. The next follows by itself.
    .too_few_players = It takes two to play. Get a friend to join, or type /addbot.
    .cannot_auto_call = You cannot call any more in this hand. On your turn, choose from the buttons.
    .kicked = You were kicked from this table. The host or an admin can undo that with /unkick
    .paused = The game is paused. Anyone seated can tap Resume.
    .not_paused = The game is not paused, so just play on.
    .already_paused_once = You can pause once a hand, and you have. Ask another player to pause.
    .time_already_added = You can add time once a hand, and you have. If you need a break, tap ⏸.

## Settings

settings-heading =
    ⚙️ <b>Settings</b>
    They are remembered here, and apply from the next hand. Tap one to see what it means.
settings-house-rules = <b>House rules:</b> { $rules }
section =
    .main = Basics
    .betting = Betting
    .hands = Hands
    .table = Table
preset =
    .sheet = Standard rules
    .house = Blind start
# A setting's $value is as a player reads it. $count is its choice, a number to select by.
choice =
    .ante = Ante { $value }
    .seats = Seats { $value }
    .turn_seconds = Turn { $value } s
    .cap = Limit { $value }
    .bet_limit = Rounds { $value }
    .compare_from = ⚔ from round { $value }
    .blind_rounds = { $count ->
        [0] Look any time
        *[other] No look for { $value }
        }
    .compare_fee = { $count ->
        [1] ⚔ costs 1 call
       *[other] ⚔ costs { $value } calls
    }
    .a23 = { $value ->
        [low] A23 low
        [high] A23 high
       *[off] A23 off
    }
    .bonus = Bonus
    .straight_over_flush = Straight beats flush
    .special = { $value ->
        [aces] 235: AAA
        [off] No 235
       *[trips] 235: any three
    }
    .suit_ties = Suits break ties
    .rotate_every = { $count ->
        [0] No swaps
        *[other] Swap every { $value }
        }
    .pictures = Pictures
    .match_hands = { $count ->
        [0] Match off
       *[other] Match of { $value }
    }
    .open_showdown = Last compare face up
about =
    .ante = What each player puts in the pot to be dealt in.
    .seats = The most players in a hand, from 2 to 12. Anyone who comes after them waits in line.
    .turn_seconds = The time for one turn. Whoever runs out of it folds and sits out.
    .cap = The bet limit: the most that one call or raise may cost. For a blind player it is half that.
    .bet_limit = The rounds in which players may call or raise. After them, only compares are left.
    .compare_from = The first round in which players may compare. The last two always may.
    .blind_rounds = The turns that each player must take before looking.
    .compare_fee = What a player pays to compare cards with another.
    .a23 = Low: A23 is the lowest straight. High: it is second only to QKA. Off: it is not a straight.
    .bonus = Whether a straight flush, three of a kind and 2-3-5 earn a bonus.
    .straight_over_flush = Whether those two change places. Usually a flush is the better.
    .special = What 235 in mixed suits beats: any three of a kind, or AAA alone. Off: it is a plain high card, with no bonus.
    .suit_ties = Whether the highest card's suit, ♠ ♥ ♣ ♦, settles a compare of equal hands. If not, the challenger loses.
    .rotate_every = While someone waits, the longest-seated player gives up the seat after this many hands.
    .pictures = Whether a rare hand or a record pot stays in the chat as a picture, at most one in five hands.
    .match_hands = The number of the last hand. After it the table closes, and posts the scorecard.
    .open_showdown = Whether everyone sees the losers' cards too, when a compare, an all-in or the showdown ends a hand.
own-settings = ⚙️ <b>Your settings</b>
    When should your phone sound for your turn? If you play from this chat, it sounds at once, unless you choose Never.
buzz =
    .at_once = At once
    .late = When late
    .never = Never
confirm-ante = { $count ->
        [one] At an ante of { $ante }, 1 player has under { $least } chips, and sits out until they rebuy.
       *[other] At an ante of { $ante }, { $count } players have under { $least } chips, and sit out until they rebuy.
    } Tap + again to raise it anyway.
more-seats = The table now has { $seats } seats. Those who sat down play from the next hand.
more-seats-not-needed = Nobody is waiting for a seat. To add seats anyway, open /settings
more-seats-at-most = A table has at most { $most } seats. Open a second one in another topic, or choose swaps in /settings
anonymous-admin = Only the host and admins can do that, and I cannot tell an anonymous admin's tap from anyone else's. If you are one, switch off Remain Anonymous, and try again in a minute.
choice-made = { $choice }, from the next hand.
choice-at-limit = { $choice }: it goes no further.
language-set = This group now plays in English. For a language of your own, send me /settings in private.
own-language-set = You now read English, here and in your pop-ups.

## The evening

score-heading = 📊 <b>Score so far</b>
score-after = { $count ->
        [one] After 1 hand
       *[other] After { $count } hands
    }
score-in-full = … /score lists everyone
score-empty = No hand has been finished here yet, so there is no score.
scorecard-heading = 🏁 <b>Scorecard</b>
played-minutes = { $minutes } min
played-hours = { $hours } h { $minutes } min
bought-in = buy-in { $chips }
standings-left-out = … and { $count } more in between: see /history
biggest-pot = 💰 Biggest pot: { $pot } · { $name }, in hand { $number }
best-hand = ✨ Best hand shown: { $cards } · { $name }
title =
    .big_winner = 👑 <b>Big winner</b> { $name } · up { $count }
    .blind_king = 🙈 <b>Blind king</b> { $name } · { $count } pots won blind
    .compare_king = ⚔ <b>Compare king</b> { $name } · { $count } compares won
    .bluff_king = 🦊 <b>Bluff king</b> { $name } · { $count ->
        [one] 1 bluff shown
       *[other] { $count } bluffs shown
    }
    .streak_king = 🔥 <b>Hot streak</b> { $name } · { $count } wins in a row
    .comeback_king = 🚀 <b>Comeback</b> { $name } · from { $count } down
moment =
    .rare_hand = 🌟 <b>A rare hand</b> (hand { $number })
    .biggest_pot = 💰 <b>The biggest pot so far</b> (hand { $number })
showed = { $name } showed { $cards }
you-showed = Everyone can now see your cards of hand { $number }: { $cards }
show-public = Everyone can already see your cards of hand { $number }.
show-too-late = It is too late to show hand { $number }. That works until the next hand ends, or for a minute after the table closes.
show-not-yours = You were not in hand { $number }, so you have nothing to show.
achieved = { $name } earns { $achievement }
achieved-compares = Clean Sweep: won { $figure } compares and the pot in one hand
achievements = 🏅 <b>Achievements: { $count } of { $of }</b>
achievement-name =
    .blind_pot = Blind Faith
    .blind_compare = Shot in the Dark
    .bluff = Poker Face
    .special = Giant Killer
    .trips = Leopard
    .straight_flush = Pure Gold
    .all_in = Last Stand
    .compares = Clean Sweep
    .bad_beat = Bad Beat
    .streak = On Fire
    .comeback = Phoenix
achievement =
    .blind_pot = Blind Faith: won a pot of { $figure } antes without looking
    .blind_compare = Shot in the Dark: won blind, challenging a player who had looked
    .bluff = Poker Face: showed a winning bluff
    .special = Giant Killer: won with 235
    .trips = Leopard: won with three of a kind
    .straight_flush = Pure Gold: won with a straight flush
    .all_in = Last Stand: went all in and won
    .compares = Clean Sweep: won { $figure } or more compares and the pot in one hand
    .bad_beat = Bad Beat: showed a flush or better that lost
    .streak = On Fire: won { $figure } hands in a row
    .comeback = Phoenix: got ahead from { $figure } antes down
next-game-noted = 🔔 I will send you one private message when someone sits down at a new table here. If you have never opened a chat with me, do that first: { $bot }
next-game-cancelled = I will not remind you of the next game.
next-game-how = Type /nextgame to be reminded of the next game, or /nextgame off to take that back.
next-game-full = The list of reminders here is full, at { $most }. Try again after the next game.
next-game-is-on =
    🔔 A new game is starting. Come and take a seat!
    You asked for this one message. For another, type /nextgame in the group.

## The coach

review =
    .heading = 🎓 <b>Review of hand { $number }</b>
    .nothing = You had nothing to decide in this hand.
    .blind = { $verdict } · round { $round }, blind: { $move }
    .seen = { $verdict } · round { $round }: { $move }
    .chance = Your chance of the best hand was about { $percent }%.
    .needed = A compare cost { $price } to win { $pot }, so playing on needed about { $percent }%.
    .needed-short = You had only { $price } left, to win { $pot }, so playing on needed about { $percent }%.
    .cost = On average, that loses about { $chips } chips.
    .next = 💡 <b>Next time:</b> { $tip }
review-verdict =
    .good = ✅ Good
    .close = 🤔 Close
    .mistake = ❌ Mistake
review-made =
    .bet = you bet { $price }
    .call = you called { $price }
    .raise = you raised to { $price }
    .compare = you compared for { $price }
    .allin = you went all in with { $price }
    .fold = you folded
review-sign =
    .none = Nobody still in had bet after looking.
    .bet = { $name } had looked, and still bet.
    .raised = { $name } had looked, and then raised.
    .won_compare = { $name } had won a compare.
review-why =
    .good-fold = The price was too high for that chance, so folding saved you chips.
    .worth-staying = Your cards were well worth the price.
    .good-compare = Your chance was well worth the price of finding out.
    .good-raise = You were probably ahead, so it was right to make the others pay more.
    .cheap-blind = Blind, you paid half, and that was cheap enough.
    .either-way = Those are near enough that staying in and folding were both reasonable.
    .thin-raise = You were no clear favourite, so there was little reason to raise the price.
    .bluff = That was a bluff: it pays only if the others fold. Now and then, that is fine.
    .blind-gamble = Without seeing your cards, that was a gamble. The more you pay blind, the more you leave to luck.
    .weak-call = Your cards were too weak for that price. Folding would have cost nothing more.
    .weak-compare = You paid for a compare that you would lose too often. Folding would have cost nothing more.
    .timid-fold = You had far more than you needed, so you gave up a pot that was worth playing for.
    .hasty-compare = With cards this strong you want the others to keep paying, and a compare stops that.
    .rash-bluff = That was a bluff against someone who had shown strength, and who seldom folds after it.
    .stayed-blind = You paid against someone who probably had good cards, without knowing yours. A look was free.
    .folded-blind = A look was free, and you might have been holding the best hand.
review-tip =
    .weigh = Before you pay, hold the price against the pot. The higher it is, the better your cards must be.
    .fold = With no pair and no big card, fold rather than pay to stay in.
    .stay = Stay in with a pair or better while the price is small beside the pot.
    .build = With a very strong hand, call or raise for a few rounds before you compare.
    .look = Stay blind only while it is cheap. Look when the price jumps, and before you fold.
    .bluff = Save your bluffs for players who have not raised after looking.

## Between games

balance = Wallet: { $coins } coins
balance-with-chips = Wallet: { $coins } coins · at the table: { $chips } chips
balance-in-hand = Wallet: { $coins } coins · at the table: { $chips } chips · in the pot: { $in_pots }
no-wallets = You have no wallet yet. You get one in each group where you join a table.
daily = Here are your { $gift } coins. Your wallet now has { $coins }.
daily-wait = You have had today's coins. Come back in { $hours } h { $minutes } min.
hands-played = { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }
stats =
    📊 <b>{ $name }</b> · { $title }
    Net: <b>{ $net }</b>
    Hands: { $hands }
    Wins: { $wins } ({ $won }%)
    Biggest pot: { $pot }
    Played blind: { $blind }%
    Best hand shown: { $best }
    Refills: { $refills }
stats-which = Your statistics from which group?
stats-chart = 📈 The chart: net chips, hand by hand.
stats-empty = You have finished no hand here yet.
history-heading = 📜 <b>Past games.</b> Tap one for its scorecard and hands.
history-latest = <b>The latest hands.</b> Tap one to see its moves.
history-own = you { $gain }
history-empty = No hand has been finished yet.
history-entry = Hand { $number } · { $name } won { $pot }
moves-left-out = … { $count } more …

## Arranging a game

game-once = 📅 <b>Next game</b>
game-weekly = 📅 <b>Weekly game</b>
game-organiser = by { $name }
game-is-below = 📅 This game has a newer message below.
game-who-is-in = Who is coming?
answers =
    .in = ✅ In ({ $count }): { $names }
    .maybe = 🤔 Maybe ({ $count }): { $names }
    .out = ❌ Can't ({ $count }): { $names }
answer-button =
    .in = I'm in
    .maybe = Maybe
    .out = Can't
answered =
    .in = You are in. I will tell you when the table opens.
    .maybe = Noted as maybe. To be told when the table opens, tap I'm in.
    .out = Noted: you cannot come.
and-more = and { $count } more
game-over =
    .begun = The game has begun.
    .missed = ⚠️ Sorry, I missed this game: I could not open its table in time. /newtable opens one now.
    .cancelled = This game is cancelled.
    .skipped = There is no game this week.
    .stopped = Nobody has played for { $weeks } weeks, so this weekly game has stopped. /schedule arranges a new one.
game-goes-on = I will ask about the next one three days before it.
game-proposed = The game is set for { $time }.
game-reminder = ⏰ The game starts soon: { $time }
game-moved = 📅 The game has moved to { $time }.
game-off = 📅 The game of { $time } is cancelled.
game-is-on = 🔔 It is time for the game, and the table is open. Come and take a seat!
game-has-begun = This game has begun. Tap Join on the table, or type /newtable if it has closed.
game-is-over = This game is no longer on. /schedule shows the coming ones.
game-full = { $most } people have answered, and I can list no more. You can still join the table when it opens.
game-moved-too-often = A game can be moved { $most } times. Cancel this one, and arrange another.
organiser-or-admin = Only this game's organiser or an admin can do that.
confirm-cancel-game = Cancel this game, and tell those who answered? Tap again to confirm.
confirm-cancel-weekly = Cancel this game and all its later weeks? Tap again to confirm.
confirm-skip-game = Skip this week only, and tell those who answered? Tap again to confirm.
plan-day = 📅 <b>Which day is the game?</b>
plan-or-type = You can also type it: <code>/schedule fri 8pm</code>
plan-time = 📅 <b>{ $day }: at what time?</b> ({ $zone })
plan-day-is-over = 📅 No time is left on { $day } ({ $zone }). Go back, and choose another day.
plan-repeat = 📅 <b>{ $time }</b>. Once, or every week?
plan-not-yours = Someone else is choosing here. To arrange a game of your own, type /schedule
move-which = Which game should move?
cancel-which = Which game should be cancelled?
schedule-how = When is the game? I could not read that. Type /schedule 20:00 or /schedule fri 8pm weekly, or /schedule alone for buttons.
schedule-past = That time is past: it is { $time } now. Which day and time do you mean?
schedule-which-half = Do you mean { $early } or { $late }? Please type it again with one of those.
schedule-which-day = Which day do you mean? That could be two. Write the date like 2027-01-08 or Jan 8.
schedule-no-such-time = There is no such day or time. Which do you mean?
schedule-clocks-change = The clocks change that night, so that time comes twice or not at all. Can you choose another?
schedule-out-of-range = A game can be from { $least } seconds to { $most } days ahead. When should it be?
schedule-taken = A game is already arranged for that time. /schedule shows it.
schedule-too-many = { $most } games are already coming here, which is the limit. /schedule shows them.
schedule-none = No game is arranged here. /schedule arranges one.
zone-which = 🌐 <b>Which is this group's time zone?</b> Tap a city with your time, or type a zone: <code>/schedule Europe/Madrid</code>
zone-set = The group's time zone is { $zone }, where it is now { $time }.
zone-unknown = I do not know that time zone. Write it like Asia/Shanghai, UTC or UTC+8.
zone-admin-only = This group has a time zone already, and only an admin can change it.
# What people type for a day or a time. A _ stands for a space.
when-words =
    .mon = mon monday mondays
    .tue = tue tues tuesday tuesdays
    .wed = wed wednesday wednesdays
    .thu = thu thur thurs thursday thursdays
    .fri = fri friday fridays
    .sat = sat saturday saturdays
    .sun = sun sunday sundays
    .today = today
    .tonight = tonight this_evening
    .tomorrow = tomorrow tmr tmrw
    .tomorrow-night = tomorrow_night
    .day-after = day_after_tomorrow
    .this-week = this
    .next-week = next_week
    .next = next
    .am = am a.m. a.m morning in_the_morning
    .pm = pm p.m. p.m afternoon in_the_afternoon
    .noon = noon midday
    .midnight = midnight
    .weekly = weekly every_week each_week
    .every = every each
    .once = once
    .later = in
    .hours = h hr hrs hour hours
    .minutes = m min mins minute minutes
    .seconds = s sec secs second seconds
    .filler = at on to the o'clock
    .move = move
    .zone = zone timezone
    .Shanghai = beijing_time
    .Taipei = taipei_time
    .Hong_Kong = hong_kong_time
when-night =
    .words = night evening in_the_evening

## Seasons, rivals and records

season-heading = 🏆 <b>Season { $season }</b>
season-ends = Until { $time }
season-ended-at = Ended { $time }
season-newcomer = new
season-over =
    🏆 <b>Season { $season } is over</b>
    👑 Champion: <b>{ $names }</b>
season-begins = A new season has begun, and everyone starts at 0: /top
season-ended = The season has ended, and a new one begins.
season-is-over = That season is over already.
season-admin-only = Only an admin can end a season early.
season-has-no-play = No hand has counted in this season yet, so there is nothing to end.
confirm-end-season = End the season now, crown its champion, and start everyone at 0? This cannot be undone. Tap again to confirm.
seasons-none = No season has ended yet.
top-heading =
    .today = 🏆 <b>Today</b>
    .week = 🏆 <b>Last 7 days</b>
    .ever = 🏆 <b>All time</b>
    .seasons = 🏆 <b>Past seasons</b>
    .records = 🏆 <b>Records</b>
top-month = 🏆 <b>{ $month }</b>
top-tab =
    .season = Season
    .week = Last 7 days
    .ever = All time
    .seasons = Past seasons
    .records = Records
top-quiet = Nobody is ranked here yet.
top-unplaced = { $name } has no place here yet.
top-in-points = <i>Points are antes won or lost, { $most } a hand at most. Hands with a computer player do not count.</i>
top-in-chips = <i>Chips won or lost. Hands with a computer player do not count.</i>
top-counting = ⏳ I am still counting older hands.
top-how = Which ranking? After /top I know: season, month, last month, a month like 2027-01, today, week, all, list, seasons and records.
top-words =
    .season = season this_season
    .month = month this_month monthly
    .last-month = last_month
    .today = today tonight day
    .week = week this_week weekly 7 7d 7_days last_7_days
    .ever = all all_time alltime all-time ever total
    .list = list full whole_list everyone
    .seasons = seasons past past_seasons champions
    .records = records record
    .end = end
record =
    .pot = 💰 Biggest pot: <b>{ $figure }</b>
    .hand = ✨ Best hand shown: <b>{ $figure }</b>
    .streak = 🔥 Most wins in a row: <b>{ $figure }</b>
    .evening = 🌙 Best game: <b>{ $figure }</b> points
records-count = <i>Hands with a computer player do not count.</i>
stats-unranked = Without computer players, as in /top: { $net } in { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }
stats-season = 🏆 This season: { $points } points, place { $place } of { $of }
stats-champion = 👑 Champion: { $seasons }
stats-nemesis = 😈 Nemesis: { $name } · compares won { $won }, lost { $lost }
stats-favourite = 🎯 Favourite opponent: { $name } · compares won { $won }, lost { $lost }
stats-whose = Whose statistics?
stats-nobody = I know no player by that name here. Reply to one of their messages with /stats
stats-empty-other = { $name } has finished no hand here yet.
stats-own-words = me
balance-on-its-way = on its way to the table after this hand: { $chips }

## About the bot

greeting = 🃏 I deal <b>Zha Jin Hua</b>, the three-card betting game, for play money. Open a table, and up to twelve can play.
welcome =
    🃏 I deal <b>Zha Jin Hua</b>, the three-card betting game, for play money.

    Add me to a group to play with friends: your cards then come to this chat. Or try a hand here, against computer players.

    /rules · /help
help = 🃏 <b>How to play</b>
    Everyone gets three cards and bets on having the best. The last one in takes the pot.
    1. In a group, /newtable opens a table.
    2. Everyone taps <b>Join</b>. You start with { $coins } free coins, and Join turns some into chips.
    3. Tap <b>Deal</b>. When ▶ is by your name, tap a move. Its number is what you pay.
    4. <b>Look</b> shows your cards to you alone, and doubles your bets.
help-new = New to it? Take the lesson below, read /rules, or send me /practice in private. Alone here? Try /addbot
help-new-in-private = New to it? Take the lesson below, read /rules, or try /practice against computer players.
help-examples = Amounts are optional: <code>/newtable 10 200</code> sets the ante and the bet limit, and <code>/join 2k</code> buys 2,000 chips.
help-more = <b>All commands</b> (tap to open)
help-moves = Moves can be typed too: <code>/look</code> <code>/call</code> <code>/raise</code> <code>/compare</code> <code>/allin</code> <code>/fold</code> <code>/time</code>
rules-aim = 🃏 <b>Zha Jin Hua</b>
    Everyone puts { $ante } chips in the pot (the <b>ante</b>) and gets three cards, face down. The last player still in takes the pot: hold the best cards, or bluff the others into giving up.
rules-look = You start <b>blind</b>: you have not seen your cards. Once you tap <b>Look</b> you are <b>seen</b>, and pay double.
rules-compare-price = • <b>⚔ Compare</b>: pay { $count ->
        [1] the price of a call
       *[other] twice the price of a call
    } to match cards with one player, in secret. The weaker hand is out. { $tie }
rules-tie =
    .challenger = On a tie, you are.
    .suits = On a tie, the suit of the highest card decides: ♠, then ♥, ♣, ♦.
rules-fold = • <b>Fold</b>: give up, and lose what you have paid.
rules-details = <b>The details</b> (tap to open)
rules-within-a-kind = Ace is high. Within a kind, higher cards win.
rules-all-in = If you cannot pay, you may go <b>all in</b> with what you have. You win only if you beat everyone still in.
rules-blind = { $count ->
        [one] At this table, you may look only after your first turn.
       *[other] At this table, you may look only after your first { $count } turns.
    }
rules-call = Turns go round and round. On yours, choose one:
    • <b>Call</b>: pay to stay in. At first that is { $blind } blind, or { $seen } seen.
rules-raise = • <b>Raise</b>: pay more, and the price goes up for everyone. The limit is { $blind } blind, or { $seen } seen.
rules-compare = Compares start in round { $round }, or when two are left.
rules-of = At the table in <b>{ $title }</b>:
rules-next = <b>From the next hand:</b> { $rules }
rules-open-showdown = When a compare ends the hand, everyone sees the cards that met.
rules-end = After round { $count } you can only compare or fold. If several are still in after that, the best hand wins: that is the showdown.
rules-hands = <b>Hands, from high to low</b>
    .trips = Three of a kind · 8♠ 8♥ 8♦
    .straight_flush = Straight flush · 5♥ 6♥ 7♥
    .flush = Flush, all one suit · K♣ 9♣ 4♣
    .straight = Straight, in a row · J♠ Q♥ K♦
    .pair = Pair · Q♠ Q♥ 6♦
    .high_card = High card, none of these · A♠ J♥ 7♦
rules-special =
    .trips = 2-3-5, not all in one suit, is the worst hand, but it beats three of a kind.
    .aces = 2-3-5, not all in one suit, is the worst hand, but it beats three aces.
    .off = 2-3-5 is a plain high card here.
rules-a23 =
    .off = A-2-3 is not a straight.
    .low = A-2-3 is the lowest straight.
    .high = A-2-3 is a straight, second only to Q-K-A.
rules-bonus = Win with a rare hand, and every other player pays you a <b>bonus</b>, even those who folded: { $kinds }.
rules-no-bonus = This table pays no bonus.
rules-table = The table has { $seats } seats. You have { $seconds } s a turn, or you fold and sit out. Bring at least { $least } chips; below { $short }, you need more to be dealt in.
rules-rotation = While someone waits, a seat changes hands every { $count } hands.
privacy =
    🔒 <b>Privacy</b>
    I store your Telegram id, name and username, your wallets, the hands that you play, cards included, each game's scores, your achievements, and whether you asked for /nextgame; and each group's id, title and settings. I never store what you say in a chat.

    For the club I store the games that you arrange or answer, your season points, compares and records, whether you have left a group, and its time zone. /forgetme removes your answers, and takes your name off all of these.

    The chips are play money. They cannot be bought, sold or cashed out.

    Whoever runs this bot can read its database, and so every card.

    /forgetme removes your name and id, your achievements and your /nextgame requests. Past hands and scorecards keep their figures, with no name. Messages already posted in Telegram stay, as do backups made before.

    If you were kicked from a table that is still open, I keep a short digest of your id until it closes, so that the kick holds.
forget-question = Forget you? Your name and id are removed in every group, and your coins, statistics and achievements are gone for good. If you come back, you start afresh.
forget-seated = You are still at a table. Leave it first, then try again.
forget-after-hand = You have left, but your last hand is still being played. Try again when it ends.
not-yours = That button is not yours. For your own data, type /forgetme.
forget-nothing = I have nothing stored about you.
forgotten-now = Done. I have forgotten you.
lesson-heading = 🎓 <b>Learn Zha Jin Hua</b>
lesson-hand = 🎓 <b>Lesson · hand { $number } of { $of }</b>
lesson-is-private = The lesson takes three minutes, in your private chat with me.
lesson-instead = For now, tap “{ $label }”.
lesson =
    .ante = Everyone gets three cards and puts 10 chips in the <b>pot</b>. That is the <b>ante</b>. The last player still in takes the pot.
        Let us play three hands against { $other }. They cost you nothing.
    .blind = ▶ marks whose turn it is, and the number by a name is their chips. You are <b>blind</b>: you have not seen your cards.
        Tap <b>Look</b>. It does not use up your turn.
    .seen = Two queens are a pair, which is good. Now you are <b>seen</b>, and pay double: 10 to stay in, where a blind player pays 5.
        Tap <b>Call 10</b>. A button's number is what you pay.
    .compare = Turns go round until one player is left. To put someone out, <b>compare</b> cards with them in secret, for twice a call. The weaker hand is out; on a tie, you are.
        Tap <b>⚔</b>.
    .won = Your pair beats a hand with only a high card, so the pot is yours. Now that the hand is over, you two see each other's cards. Others would see only the winner's.
    .raised = { $other } has looked and <b>raised</b>, which lifts the price for everyone.
        Tap <b>Look</b> to see if your cards are worth it.
    .fold = You have no pair, and your highest card is an 8. Almost any hand beats that.
        Tap <b>Fold</b> to give up. It costs nothing more.
    .folded = You lost only your ante. Most hands are weak, and good players fold often.
    .stay-blind = This time, do not look. A blind player pays half: 5 for you, and 10 for { $other }, who has looked.
        Tap <b>Call 5</b>.
    .raise = Now push. If you raise to 20 blind, { $other } must pay 40 to stay in.
        Tap <b>Raise 20</b>: you pay 20 in all.
    .bluffed = { $other } folded, and you win with hardly anything! That is a <b>bluff</b>. Nobody else sees your cards, unless you tap Show.
    .real-table = In a group, all share one set of buttons. They act only for you, and those with a price only on your turn. Look and Fold work at any time, and only you see your cards.
        <b>Join</b> turns free coins into chips, and <b>Leave</b> turns them back. <b>Cards</b> shows again what you have seen.
        ❓ always tells you what to do.
    .ranking = That is the game. /rules has the rare cases. Now try it against computer players.
    .limits = A move that you cannot afford has no button. If you cannot even call, <b>All in</b> compares you with everyone at once: beat them all, and the pot is yours.
        After 10 rounds of turns, you can only compare or fold.
        <b>Auto-call</b> 🔁 calls on each turn, until the price changes.
        If your time runs out, you fold. ⏱ doubles it, and ⏸ pauses.
lesson-aside =
    .look = Look shows you your cards, and from then on you pay double.
    .call = That is allowed: it pays the price, and keeps you in.
    .raise = Bold! You would pay that much, and the price would go up for everyone.
    .compare = That is allowed: you pay to compare cards, and the weaker hand is out.
    .fold = You may always fold. You then lose what you have paid, and no more.
    .autocall = Auto-call calls for you on each turn, until the price changes.

## Commands: the line in the menu, and the words that call it

command-start = Say hello
    .words = start
command-learn = Learn the game in three minutes
    .words = learn
command-bet = Call, or raise to an amount
    .words = bet
command-blind = Bet without having looked
    .words = blind
command-autocall = Call on each turn, until the price changes
    .words = autocall auto-call
command-manual = Stop auto-call
    .words = manual stop-auto-call
command-moreseats = Seat those who wait (host, admins)
    .words = moreseats more-seats
command-newtable = Open a table
    .words = newtable new-table new
command-practice = Play against computer players
    .words = practice
command-join = Sit down and buy in
    .words = join buy-in
command-deal = Start play
    .words = deal
command-table = Bring the table to the bottom
    .words = table
command-rebuy = Buy more chips
    .words = rebuy
command-sitout = Sit out, and keep your seat
    .words = sitout sit-out
command-back = Play again after sitting out
    .words = back i-m-back
command-leave = Leave the table with your chips
    .words = leave quit
command-look = Look at your cards
    .words = look
command-call = Pay to stay in
    .words = call
command-raise = Raise, paying this much
    .words = raise raise-to
command-compare = Compare with a player
    .words = compare ⚔
command-allin = Go all in
    .words = allin all-in
command-fold = Fold
    .words = fold
command-time = Add time to your turn
    .words = time
command-pause = Stop play and every clock
    .words = pause
command-resume = Go on after a pause
    .words = resume
command-last = Play three more hands, then close (host, admins)
    .words = last
command-unkick = Undo a kick (host, admins)
    .words = unkick
command-addbot = Seat a computer player: easy or strong
    .words = addbot
command-kick = Remove a player (host, admins)
    .words = kick
command-close = Close the table (host, admins)
    .words = close
command-daily = Collect your daily coins
    .words = daily
command-top = The group's ranking
    .words = top
command-balance = Your coins
    .words = balance
command-stats = Your statistics
    .words = stats
command-score = The score of this game
    .words = score
command-show = Show your cards of the last hand
    .words = show
command-schedule = Arrange the next game
    .words = schedule
command-nextgame = Remind me of the next game
    .words = nextgame
command-history = Past games and their hands
    .words = history
command-settings = Language, pace and rules
    .words = settings
command-rules = The rules here
    .words = rules
command-help = How to play
    .words = help
command-privacy = What is stored
    .words = privacy
command-forgetme = Remove your name and id
    .words = forgetme
