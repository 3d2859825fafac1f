// What to do first, and after that, whose turn it is.

import { byId } from "./dom.js";
import { richText } from "./rich-text.js";
import { isBot, me, state } from "./state.js";
import { words } from "./words.js";

const NAME_TO_ACT = /^▶ (.+?) · /m;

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
  byId("learn").onclick = () => sayIn(false)("/learn");
  byId("practice").onclick = () => sayIn(false)("/practice");
  byId("gather").onclick = actions.gather;
  byId("hide-hint").onclick = () => showHint(false);
  byId("show-hint").onclick = () => showHint(byId("hint").hidden);
  showHint(true);
  let picturesAtFirst;
  let playBegan = false;

  function render() {
    // The first new picture is somebody's cards, and a table in play needs the room.
    const pictures = Object.values(state.histories).flat().filter((message) => message.photo).length;
    picturesAtFirst ??= pictures;
    if (!playBegan && pictures > picturesAtFirst) {
      playBegan = true;
      showHint(false);
    }
    const { people } = state.setting;
    const person = personToAct();
    byId("turn").hidden = !person || person === me();
    if (!person) return;
    byId("turn-text").textContent = words.turnOf(person.name);
    byId("take-turn").textContent = words.playAs(person.name);
    byId("take-turn").onclick = () => actions.go({ personIndex: people.indexOf(person) });
  }

  return { render };
}

function showHint(shown) {
  byId("hint").hidden = !shown;
  byId("show-hint").ariaExpanded = String(shown);
}

/** The page knows no more of the game than an onlooker: it reads the group's table. */
function personToAct() {
  const { group, people } = state.setting;
  const table = state.histories[group.id].findLast((it) => isBot(it.sender) && NAME_TO_ACT.test(it.text));
  const name = table?.text.match(NAME_TO_ACT)[1];
  return people.find((person) => person.name === name);
}
