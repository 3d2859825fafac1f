// Talking to the sandbox.

import { language, words } from "./words.js";

const RECONNECT_MILLISECONDS = 1000;

/** Call `onNews` with every change, and `onLost` whenever the connection drops. */
export function subscribe(onNews, onLost) {
  const socket = new WebSocket(`ws://${location.host}/live?language=${language}`);
  socket.onmessage = (event) => onNews(JSON.parse(event.data));
  socket.onclose = () => {
    onLost();
    setTimeout(() => subscribe(onNews, onLost), RECONNECT_MILLISECONDS);
  };
}

/** Do something as one of the people. Resolves to the reply, or to `{ error }` fit to show. */
export async function act(name, fields) {
  try {
    const response = await fetch(`/actions/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(fields),
    });
    return response.ok ? await response.json() : { error: words.refused };
  } catch {
    return { error: words.unreachable };
  }
}
