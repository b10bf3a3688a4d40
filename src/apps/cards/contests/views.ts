export { challengeView } from "./challenge-view.ts";
export { contestView } from "./contest-view.ts";
