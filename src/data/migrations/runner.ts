import { formatStatus, type Format } from "./format.ts";

/** Saves one piece of the world in the latest format, from its state at that moment. Running it twice is harmless. */
export type Job = () => Promise<void>;

export interface Site {
  /** This tab's id. */
  tab: string;
  /** Whether this is a tab of the active GM. */
  eligible: () => boolean;
  format: () => Format;
  saveFormat: (format: Format) => Promise<void>;
  /** `from` is the version of whatever carries none of its own. */
  worldJobs: (from: number) => Job[];
  packs: () => { id: string; locked: boolean; job: (from: number) => Promise<void> }[];
  progress: (done: number, total: number) => void;
}

/**
 * Brings the stored world up to `latest`, and resolves whether this tab migrated anything to the end. The version is
 * recorded last, so a run that is cut short starts again. The tab that began last carries on, and any other stops.
 */
export async function migrateWorld(site: Site, latest: number): Promise<boolean> {
  const format = site.format();
  const status = formatStatus(format, latest);
  if (status === "newer" || !site.eligible()) return false;
  if (format.version === 0) {
    await site.saveFormat({ ...format, version: latest, begun: latest });
    return false;
  }
  const older = status === "older";
  const packs = site.packs().filter(({ id }) => older || format.behind.includes(id));
  const jobs = [
    ...(older ? site.worldJobs(format.version) : []),
    ...packs.flatMap(({ locked, job }) => (locked ? [] : async () => job(format.version))),
  ];
  if (!older && jobs.length === 0) return false;

  await site.saveFormat({ ...format, begun: latest, tab: site.tab });
  const mine = (): boolean => site.eligible() && site.format().tab === site.tab;
  for (const [done, job] of jobs.entries()) {
    if (!mine()) return false;
    site.progress(done, jobs.length);
    await job();
  }
  if (!mine()) return false;
  const behind = packs.flatMap(({ id, locked }) => (locked ? id : []));
  await site.saveFormat({ version: latest, begun: latest, tab: "", behind });
  return true;
}
