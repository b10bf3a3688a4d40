import { say } from "../../data/words.ts";
import { type Aspect, holderName, isUsed, type Ref } from "../../rules/index.ts";
import { joined } from "../base/words.ts";
import { invokerOf } from "../cards/rolls/invoker.ts";
import { sideName } from "../cards/rolls/side-view.ts";
import { perViewer, type Viewer } from "../state/viewer.ts";
import { cardInView } from "./stage/stage-view.ts";

/** What every price tag of one redraw shares. Paid invokes differ only in their aspect, so the rules are asked about one. */
const tillOf = perViewer((viewer) => {
  const invoker = invokerOf(viewer, cardInView(viewer));
  if (!invoker) return undefined;
  const { card, side, offers } = invoker;
  const paid = offers.find(({ aspect }) => aspect.kind !== "boost" && !isUsed(card, side, aspect.ref));
  const sample = paid && invoker.invoke({ aspect: paid.aspect.ref, free: false });
  const pay = (aspect: Ref) => {
    if (sample?.command.type !== "roll.invoke") return undefined;
    const own = viewer.plain({ ...sample.command, aspect });
    return { ...sample, ...own, ...(sample.why && sample.why !== say("Refusal.needsGm") && { why: sample.why }) };
  };
  return { ...invoker, pay, offered: new Map(offers.map((offer) => [offer.aspect.ref, offer])) };
});

/** What an aspect costs this viewer on the roll in view, for `templates/parts/price.hbs`. The tag is its invoke button. */
export function priceView(viewer: Viewer, aspect: Aspect) {
  const till = tillOf(viewer);
  if (!till) return undefined;
  const { ref, name } = aspect;
  const offer = till.offered.get(ref);
  const used = isUsed(till.card, till.side, ref);
  if (!offer) return used ? { price: "used", text: say("Price.used"), used } : undefined;
  const payable = !used && aspect.kind !== "boost";
  const helped = { name: sideName(till.side) };
  const tag = { label: say("Price.invoke", { name }), obvious: payable && till.obvious({ aspect: ref }) };
  if (offer.free > 0) {
    const text = offer.free > 1 ? say("Price.several", { count: offer.free }) : say("Price.free");
    const control = till.invoke({ aspect: ref, free: true });
    return { ...tag, price: "free", text, control, tip: say("Invoke.freeTip", helped) };
  }
  const holder = offer.teammates[0] && holderName(viewer.world, offer.teammates[0], say);
  if (!payable) return { price: "theirs", text: say("Price.theirs", { name: holder ?? "" }) };
  const control = till.pay(ref);
  const tip = joined(say("Invoke.paidTip", helped), holder && say("Aspect.freeInvoke", { name: holder }));
  return control && { ...tag, price: holder ? "theirs" : "paid", text: "1", coin: true, control, tip };
}
