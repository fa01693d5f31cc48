// Sends the moves that an earlier page could not.

import { readCookie } from "./cookies.js";
import { Outbox } from "./outbox.js";

function deliver(outbox) {
  return new Promise((resolve) => {
    outbox.onReply = (response) => {
      if (response.status === 403) outbox.drop();
      if (!outbox.pending.length) resolve();
    };
    outbox.flush();
  });
}

const outboxes = readCookie("csrftoken") ? Outbox.leftovers() : [];
const deliveries = outboxes.map((outbox) => ({ url: outbox.url, done: deliver(outbox) }));

/** One promise for each outbox of that match that is still on its way. */
export function deliveriesTo(url) {
  return deliveries.filter((delivery) => delivery.url === url).map(({ done }) => done);
}
