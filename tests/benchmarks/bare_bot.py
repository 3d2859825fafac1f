"""The yardstick: a PTB bot that answers a tap and stores nothing."""

import os

from telegram.ext import ApplicationBuilder, CallbackQueryHandler


async def answer(update, context):
    await update.callback_query.answer("You paid 5.")


if __name__ == "__main__":
    builder = ApplicationBuilder().token(os.environ["BOT_TOKEN"])
    application = builder.base_url(f"{os.environ['BOT_API_URL']}/bot").build()
    application.add_handler(CallbackQueryHandler(answer))
    application.run_polling()
