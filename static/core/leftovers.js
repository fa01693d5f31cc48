// Sends the moves that an earlier page could not.

import { readCookie } from "./cookies.js";
import { Outbox } from "./outbox.js";

function deliver(outbox) {
  return new Promise((resolve) => {
    outbox.onReply = (response) => {
      if (response.status === 403) outbox.drop();
      if (!outbox.pending.length) resolve(outbox.seq);
    };
    outbox.flush();
  });
}

const outboxes = readCookie("csrftoken") ? Outbox.leftovers() : [];
const deliveries = outboxes.map((outbox) => ({ url: outbox.url, done: deliver(outbox) }));

/** For each outbox of that match still on its way, a promise of the `seq` that it leads to. */
export function deliveriesTo(url) {
  return deliveries.filter((delivery) => delivery.url === url).map(({ done }) => done);
}
