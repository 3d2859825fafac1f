// Clock times, and the <tg-time> countdowns that tick with no edit from the bot.

import { element } from "./dom.js";
import { language } from "./words.js";

const TICK_MILLISECONDS = 250;
const UNIT_SECONDS = { day: 86400, hour: 3600, minute: 60, second: 1 };
const FEWEST_OF_A_UNIT = 3;
const FORMAT_LETTERS = {
  w: { weekday: "long" },
  d: { year: "2-digit", month: "2-digit", day: "2-digit" },
  D: { year: "numeric", month: "long", day: "numeric" },
  t: { hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" },
};
const relativeFormat = new Intl.RelativeTimeFormat(language);

export function formatTime(unix, format) {
  if (format === "r") return relative(unix);
  const options = Object.assign({}, ...[...format].map((letter) => FORMAT_LETTERS[letter]));
  return new Date(unix * 1000).toLocaleString(language, options);
}

export function timeElement(unix, format) {
  const dateTime = new Date(unix * 1000).toISOString();
  const className = format === "r" ? "ticking" : "";
  return element("time", { dateTime, className, ariaLive: "off" }, formatTime(unix, format));
}

export function startTicking() {
  setInterval(() => {
    for (const node of document.querySelectorAll("time.ticking")) {
      const text = relative(Date.parse(node.dateTime) / 1000);
      if (node.textContent !== text) node.firstChild.data = text;
    }
  }, TICK_MILLISECONDS);
}

function relative(unix) {
  const seconds = Math.round(unix - Date.now() / 1000);
  // A turn in the demo is long, and "in 1 minute" would stand still for half of it.
  const fits = ([, size]) => Math.abs(seconds) >= FEWEST_OF_A_UNIT * size;
  const [unit, size] = Object.entries(UNIT_SECONDS).find(fits) ?? ["second", 1];
  return relativeFormat.format(Math.trunc(seconds / size), unit);
}
