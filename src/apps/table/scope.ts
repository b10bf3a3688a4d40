/** What the keys of the Table's view state start with. */
export const TABLE = "table";
