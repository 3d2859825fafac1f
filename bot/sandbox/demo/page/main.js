// Joins the parts: what the visitor does goes to the server, and what the server sends is drawn.

import { createComposer } from "./composer.js";
import { createHint } from "./hint.js";
import { createHistory } from "./history.js";
import { createNavigation } from "./navigation.js";
import { clearToast, popUp, toast } from "./notices.js";
import { act, subscribe } from "./server.js";
import { chatId, markRead, me, state } from "./state.js";
import { startTicking } from "./time.js";
import { translatePage, words } from "./words.js";

const actions = {
  go(place) {
    Object.assign(state, place);
    composer.reset();
    clearToast();
    render();
  },

  async say(text, replyTo) {
    history.toBottom();
    await perform("say", { text, reply_to: replyTo });
  },

  async gather() {
    actions.go({ inGroup: true });
    await perform("gather");
  },

  async follow(url) {
    const reply = await perform("follow", { url });
    if (reply && !reply.started) toast(words.outsideLink);
  },

  async press(message, button) {
    const reply = await perform("press", { message: message.id, data: button.data });
    if (reply === null) return;
    if (!reply.answered) toast(words.noAnswer);
    else if (reply.text && reply.alert) popUp(state.setting.bot.name, reply.text);
    else if (reply.text) toast(reply.text);
  },

  replyTo: (message) => composer.replyTo(message),
};

/** The server's reply; null if it failed, or is for someone whom the visitor no longer plays. */
async function perform(name, fields) {
  const person = me().id;
  const reply = await act(name, { person, chat: chatId(), ...fields });
  if (reply.error) toast(reply.error);
  if (reply.error || person !== me().id) return null;
  if (reply.started) actions.go({ inGroup: false });
  return reply;
}

function render() {
  markRead(chatId());
  navigation.render();
  hint.render();
  history.render();
  composer.render();
}

function onNews({ setting, histories }) {
  // After a break the server may be a new run, whose ids mean other messages.
  if (state.setting && !state.connected) return location.reload();
  Object.assign(state, { setting, connected: true });
  Object.assign(state.histories, histories);
  document.body.classList.add("ready");
  render();
}

function onLost() {
  state.connected = false;
  if (state.setting) render();
}

translatePage();
const navigation = createNavigation(actions);
const history = createHistory(actions);
const composer = createComposer(actions);
const hint = createHint(actions);
startTicking();
subscribe(onNews, onLost);
