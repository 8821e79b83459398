// Real students' programs, which are not part of this project. docs/performance.md says where they come from.
import { readFileSync } from "node:fs";

/** Pairs of an exercise's name and its programs. There are none unless STUDENTS names their file. */
export function realStudents() {
  if (!process.env.STUDENTS) console.log("Real students' programs: skipped, because STUDENTS is not set");
  const lines = process.env.STUDENTS ? readFileSync(process.env.STUDENTS, "utf8").trim().split("\n") : [];
  const groups = new Map();
  for (const one of lines.map((line) => JSON.parse(line))) {
    const name = one.exercise.replace(".py", "");
    groups.set(name, [...(groups.get(name) ?? []), one]);
  }
  return groups;
}
