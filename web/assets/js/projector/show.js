// The slide show: as much as fits the screen at a time, page after page and scene after scene.

import { redraw } from "../shell/screen.js";

const SECONDS_A_PAGE = 10;
const ZOOMS = [1.75, 1.5, 1.3, 1.15, 1, 0.9];

const room = { width: 0, height: 0 }; // in em
let position = { scene: null, page: 0 };
let opener = null;
let step = () => {};
let timer;

export const show = { paused: false };

/** Watches the element that slides are shown in. */
export function measure(stage) {
  new ResizeObserver(() => {
    const em = parseFloat(getComputedStyle(stage).fontSize);
    Object.assign(room, { width: stage.clientWidth / em, height: stage.clientHeight / em });
    redraw();
  }).observe(stage);
}

function wait() {
  clearInterval(timer);
  timer = setInterval(() => show.paused || turn(1), SECONDS_A_PAGE * 1000);
}

export function turn(by) {
  step(by);
  wait();
  redraw();
}

/** A scene's `items` each need `width` by `height` em. A few are enlarged to fill the room. */
function layOut({ items, width, height }) {
  const grid = (zoom) => ({
    zoom,
    columns: Math.floor(room.width / (width * zoom)),
    rows: Math.floor(room.height / (height * zoom)),
  });
  const whole = ZOOMS.map(grid).find(({ columns, rows }) => columns * rows >= items.length);
  const most = whole ?? grid(1);
  const size = Math.max(most.columns, 1) * Math.max(most.rows, 1);
  const shown = Math.min(items.length, size) || 1;
  const columns = Math.ceil(shown / Math.max(most.rows, 1));
  const pages = Math.ceil(items.length / size) || 1;
  return { zoom: most.zoom, size, pages, columns, rows: Math.ceil(shown / columns) };
}

/** What to show now, of `scenes` in turn. */
export function slideOf(scenes) {
  if (opener !== scenes[0].name) {
    // The evening has moved on, and the hall should see that at once.
    opener = scenes[0].name;
    position = { scene: opener, page: 0 };
    wait();
  }
  const index = Math.max(
    scenes.findIndex(({ name }) => name === position.scene),
    0,
  );
  const scene = scenes[index];
  const layout = layOut(scene);
  const page = scene.name === position.scene ? Math.min(position.page, layout.pages - 1) : 0;
  position = { scene: scene.name, page };
  step = (by) => {
    const next = scenes.at((index + by) % scenes.length);
    position =
      page + by >= 0 && page + by < layout.pages
        ? { scene: scene.name, page: page + by }
        : { scene: next.name, page: by > 0 ? 0 : Infinity };
  };
  const items = scene.items.slice(page * layout.size, (page + 1) * layout.size);
  return { scene, page, items, ...layout };
}
