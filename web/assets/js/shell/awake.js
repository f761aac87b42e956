// Keeping the screen on while others take their turn, where the browser allows it (over HTTPS).

export function keepAwake() {
  const request = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || request());
  request();
}
