import { expect, test } from "vitest";
import { listenOn, parsePort } from "./port.ts";

const allBusy = async (port) => {
  if (port !== 0) throw Object.assign(new Error("busy"), { code: "EADDRINUSE" });
  return "a free port";
};

test("PORT is a port number, or unset", () => {
  expect(["8080", "0", "", undefined].map(parsePort)).toEqual([8080, 0, undefined, undefined]);
});

test.each(["abc", "-1", "65536", "80.5", "0x50", "80a"])("PORT=%s is refused", (text) => {
  expect(() => parsePort(text)).toThrow(`not "${text}"`);
});

test("a busy port is an error only if the user asked for it", async () => {
  await expect(listenOn(8080, allBusy)).rejects.toThrow("Port 8080 is already in use");
  expect(await listenOn(undefined, allBusy)).toBe("a free port");
});
