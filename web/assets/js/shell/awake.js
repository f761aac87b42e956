// The device's screen: keeping it on, where the browser allows it (over HTTPS), and filling it.

export function keepAwake() {
  let lock = null;
  async function request() {
    if (!document.hidden && (!lock || lock.released))
      lock = await navigator.wakeLock?.request().catch(() => null);
  }
  // Safari grants it only to a tap, and reports no click on what is not a control.
  for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, request);
  request();
}

export const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
