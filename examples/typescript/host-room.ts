// Hosts a room of bots to its end, moved along by the room's stream: npm run example -- URL

import { EventSourceParserStream } from "eventsource-parser/stream";
import createClient from "openapi-fetch";
import type { components, paths } from "./build/api.js";

type RoomEvent = components["schemas"]["RoomEvent"];

const baseUrl = process.argv[2] ?? "http://localhost:8000";

async function ok<T>(call: Promise<{ data?: T; error?: { detail: string } }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const host = await ok(
  createClient<paths>({ baseUrl }).POST("/api/v1/players", { body: { name: "Ana" } }),
);
const headers = { Authorization: `Bearer ${host.token}` };
const api = createClient<paths>({ baseUrl, headers });

const settings = { rounds: 2, read_seconds: 0, write_seconds: 1 };
const { id, code } = await ok(
  api.POST("/api/v1/rooms", { body: { kind: "double_ditto", settings } }),
);
const room = { params: { path: { room: id } } };
const card = (round: number) => ({ params: { path: { room: id, round } } });
console.log(`Join with ${code}`);

const stream = await ok(api.GET("/api/v1/rooms/{room}/stream", { ...room, parseAs: "stream" }));
await ok(api.POST("/api/v1/rooms/{room}/bots", { ...room, body: { count: 30 } }));
await ok(api.POST("/api/v1/rooms/{room}/start", room));

const messages = stream!
  .pipeThrough(new TextDecoderStream())
  .pipeThrough(new EventSourceParserStream());

for await (const message of messages) {
  if (message.event) continue; // a heartbeat, or a hint that names have changed
  const event: RoomEvent = JSON.parse(message.data);
  if (event.type === "round_started") {
    await ok(api.POST("/api/v1/rooms/{room}/rounds/{round}/draw", card(event.data.round)));
  } else if (event.type === "answers_revealed") {
    const { round } = event.data;
    const { prompts, groups } = await ok(api.GET("/api/v1/rooms/{room}/rounds/{round}", card(round)));
    console.log(`${prompts?.[0]}: ${groups?.map((g) => `${g.text} (${g.count})`).join(", ")}`);
    await ok(api.POST("/api/v1/rooms/{room}/rounds/{round}/close", card(round)));
  } else if (event.type === "game_finished") break;
}

const { results } = await ok(api.GET("/api/v1/rooms/{room}/standings", room));
console.log(`${results[0].player.name} wins with ${results[0].score}`);
