// What to do first.

import { byId } from "./dom.js";
import { richText } from "./rich-text.js";
import { words } from "./words.js";

export function showHint(shown) {
  byId("hint").hidden = !shown;
  byId("show-hint").ariaExpanded = String(shown);
}

export function createHint(actions) {
  const sayIn = (inGroup) => (text) => {
    actions.go({ inGroup });
    actions.say(text);
  };
  const commands = [...words.hintText.matchAll(/\/\w+/g)].map((match) => ({
    type: "bot_command",
    offset: match.index,
    length: match[0].length,
  }));
  byId("hint-text").append(...richText(words.hintText, commands, { say: sayIn(true) }));
  byId("practice").onclick = () => sayIn(false)("/practice");
  byId("hide-hint").onclick = () => showHint(false);
  byId("show-hint").onclick = () => showHint(byId("hint").hidden);
  showHint(true);
}
