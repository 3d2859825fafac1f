"""/balance and /daily."""

from bot.club.wallet import actions, screens
from bot.club.wallet.screens import Holding
from bot.core.requests.locating import groups_in_view
from bot.core.requests.request import Command
from engine.table.money import FULL_WALLET
from storage.core import people
from storage.core.groups import Group
from storage.db.database import Transaction
from storage.money import ledger, wallets


async def balance(command: Command) -> None:
    seated_at = command.services.croupier.rooms.seating(command.profile.user_id)

    def holdings(tx: Transaction) -> list[Holding]:
        person = people.find(tx, command.asker)
        return [
            holding(tx, group, person.id)
            for group in groups_in_view(tx, command)
            if person and wallets.member(tx, group.id, person.id)
        ]

    def holding(tx: Transaction, group: Group, player: int) -> Holding:
        tables = [room.table for room in seated_at if room.group.id == group.id]
        stacks = sum(table.seat(player).stack for table in tables)
        in_pots = sum(table.chips_of(player) for table in tables) - stacks
        coins = ledger.wallet(tx, group.id, player)
        coming = min(coins, sum(table.seat(player).rebuy for table in tables))
        return Holding(group, coins - coming, stacks, in_pots, coming)

    held = await command.services.database.read(holdings)
    if command.is_private:
        command.show(screens.balances_screen(command.words, held))
    elif held:
        command.say(screens.balance(command.words, held[0]))
    else:
        command.answer("balance", coins=FULL_WALLET)


async def daily(command: Command) -> None:
    coins = await command.run(actions.claim_daily, command.chat, command.actor)
    command.answer("daily", gift=wallets.DAILY_COINS, coins=coins)
