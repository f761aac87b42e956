import { followTheNight } from "../entrant/night.js";
import { rememberedTable } from "../entrant/seat.js";
import { gamePage } from "../game/play.js";
import { readerOf } from "../game/reader.js";
import { Table } from "../game/table.js";
import { keepAwake } from "../shell/awake.js";
import { mount, pathPart } from "../shell/screen.js";

const id = pathPart(1);
const { tournament } = rememberedTable(id) ?? {};

if (tournament) followTheNight(tournament, id);
else {
  const table = new Table(id, readerOf(id));
  mount(() => gamePage(table));
  keepAwake();
}
