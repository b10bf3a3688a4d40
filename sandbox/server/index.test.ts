import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { SEATS, startSandbox } from "./index.ts";

let folder;
let sandbox;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "sandbox-test-"));
  await mkdir(join(folder, "system"));
  await writeFile(join(folder, "outside.txt"), "outside");
  await writeFile(join(folder, "system/system.json"), JSON.stringify({ id: "test", title: "Test", socket: true }));
  sandbox = await startSandbox({ system: join(folder, "system"), world: "empty" });
});

afterEach(async () => {
  await sandbox.close();
  await rm(folder, { recursive: true });
});

async function status(path, headers = {}) {
  const [response] = await once(get(sandbox.url, { path, headers }), "response");
  return response.resume().statusCode;
}

async function sit(seat, tab = "a") {
  const socket = new WebSocket(`${sandbox.url.replace("http", "ws")}socket?seat=${seat}&tab=${tab}`);
  const received = [];
  socket.on("message", (data) => received.push(JSON.parse(String(data))));
  await once(socket, "message");
  const send = (message) => socket.send(JSON.stringify(message));
  const of = (kind) => received.filter((message) => message.kind === kind);
  return {
    socket,
    send,
    of,
    emit: (payload, more) => send({ kind: "socket", channel: "system.test", payload, ...more }),
    heard: () => of("socket").map(({ payload }) => payload),
  };
}

const say = {
  kind: "write",
  id: 1,
  batch: false,
  operations: [
    { action: "create", documentName: "ChatMessage", parentUuid: null, entries: [{ content: "Hi" }], options: {} },
  ],
};

async function reopen() {
  await sandbox.close();
  sandbox = await startSandbox({
    system: join(folder, "system"),
    world: "empty",
    saveTo: join(folder, "saved/world.json"),
  });
}

test("a saved world is there in the next run, until a GM starts over", async () => {
  await reopen();
  (await sit("gm")).send(say);
  await expect.poll(() => sandbox.snapshot().messages).toHaveLength(1);
  await reopen();
  const player = await sit("player1");
  player.send({ kind: "restart", world: "first" });
  player.send({ kind: "time" });
  await expect.poll(() => player.of("time")).toHaveLength(1);
  expect(sandbox.snapshot().messages).toMatchObject([{ content: "Hi" }]);
  (await sit("gm")).send({ kind: "restart", world: "first" });
  await once(player.socket, "close");
  await reopen();
  expect([sandbox.snapshot().messages, await readdir(join(folder, "saved"))]).toEqual([[], ["world.json"]]);
});

test.each(["", "{", "[]", '{"actors":[1]}'])("a saved world of %j is set aside whole", async (text) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await mkdir(join(folder, "saved"));
  await writeFile(join(folder, "saved/world.json"), text);
  await reopen();
  const [aside] = await readdir(join(folder, "saved"));
  expect([await readFile(join(folder, "saved", aside), "utf8"), warn.mock.lastCall[0]]).toEqual([
    text,
    expect.stringContaining(aside),
  ]);
});

test("serves the system's folder to its own pages only", async () => {
  expect(await status("/systems/test/system.json")).toBe(200);
  expect(await status("/systems/test/..%2Foutside.txt")).toBe(404);
  expect(await status("/systems/test/system.json", { host: "other.invalid" })).toBe(403);
  expect(await status("/systems/test/system.json", { origin: "http://other.invalid" })).toBe(403);
  const [error] = await once(
    new WebSocket(`${sandbox.url.replace("http", "ws")}socket?seat=gm`, { origin: "http://other.invalid" }),
    "error",
  );
  expect(error.message).toContain("403");
});

test("the system socket names the sender and reaches every other tab, or the recipients", async () => {
  const [gm, second, player] = [await sit("gm"), await sit("gm", "b"), await sit("player1")];
  gm.emit("private", { recipients: [SEATS.player1._id] });
  gm.emit("all");
  await expect.poll(() => [player.heard(), second.heard()]).toEqual([["private", "all"], ["all"]]);
  expect(player.of("socket")[0].userId).toBe(SEATS.gm._id);
  expect(gm.heard()).toEqual([]);
  expect(sandbox.stats.messages).toMatchObject([{ seat: "gm", tab: 0, payload: "private" }, { payload: "all" }]);
});

test("faults drop, duplicate and delay messages without reordering them", async () => {
  const [gm, player] = [await sit("gm"), await sit("player1")];
  sandbox.faults.delay("player1", 30, { times: 1 });
  sandbox.faults.drop("gm", { match: (payload) => payload === 2 });
  sandbox.faults.duplicate("player1", { match: (payload) => payload === 3 });
  for (const payload of [1, 2, 3]) player.emit(payload);
  await expect.poll(gm.heard).toEqual([1, 3, 3]);
});

test.each([
  ["before-batch", 0],
  ["before-ack", 1],
])("a cut %s leaves %i messages and no answer", async (moment, count) => {
  const gm = await sit("gm");
  const cut = sandbox.faults.cut("gm", moment);
  gm.send({
    kind: "write",
    id: 1,
    batch: true,
    operations: [{ action: "create", documentName: "ChatMessage", parentUuid: null, entries: [{}], options: {} }],
  });
  await Promise.all([cut, once(gm.socket, "close")]);
  expect(sandbox.snapshot().messages).toHaveLength(count);
  expect(gm.of("write")).toEqual([]);
  sandbox.faults.restore("gm");
  expect((await sit("gm")).of("welcome")[0].sequence).toBe(count);
});
