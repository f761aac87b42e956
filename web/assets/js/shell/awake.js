// The device's screen: keeping it on, where the browser allows it (over HTTPS), and filling it.

export function keepAwake() {
  const request = () => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || request());
  request();
}

export const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
