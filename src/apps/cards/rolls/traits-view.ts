import type { Person } from "../../../rules/index.ts";
import { type TraitPicker, traitsView } from "../../parts/trait-picker.ts";
import type { Viewer } from "../../state/viewer.ts";

/** Traits on a card, for `templates/cards/rolls/traits.hbs`: a grid is tall in the sidebar, and lies `across` on the Table. */
export function cardTraitsView(viewer: Viewer, person: Person, picker: TraitPicker) {
  const traits = traitsView(viewer, person, { ...picker, narrow: true });
  const { rows, columns = [] } = traits;
  return {
    ...traits,
    across: {
      columns: rows.map(({ trait }) => trait),
      rows: columns.map((trait, index) => ({ trait, cells: rows.map(({ cells }) => cells[index]) })),
    },
  };
}

/** How many single traits a card shows before the rest go behind a switch. */
const FEW_TRAITS = 6;

export function shortTraitsView(viewer: Viewer, person: Person, key: string, picker: TraitPicker) {
  const all = cardTraitsView(viewer, person, picker);
  const more = all.singles.length > FEW_TRAITS + 2 && viewer.toggle(`${key} traits`);
  return { ...all, singles: more && !more.on ? all.singles.slice(0, FEW_TRAITS) : all.singles, more };
}
