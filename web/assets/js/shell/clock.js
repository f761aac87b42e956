// The server's clock, which is the only one that counts. A phone's own may be minutes out.

let offset = 0;

/** The server read its clock some time between our sending and our hearing back. */
export function synchronize(serverTime, sent, received) {
  const read = Date.parse(serverTime);
  if (offset < read - received || offset > read - sent) offset = read - received;
}

export const now = () => Date.now() + offset;
export const millisecondsUntil = (time) => Date.parse(time) - now();
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
