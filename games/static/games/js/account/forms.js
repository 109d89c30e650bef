// Checking a password takes a moment. A second press in that time would throw away the answer to
// the first, and the new session's cookie with it.

const PATIENCE_MS = 5000;
let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
addEventListener("pageshow", () => {
  sentAt = -Infinity;
});
