import { strToU8, zipSync } from "fflate";

const HEADER =
  'Identifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed","Last modified (grade)","Feedback comments"';

/**
 * Moodle's zip and worksheet for students called "Student 01" and so on, as files for a picker. `null` stands for
 * a Word document. The worksheet has one more student, who has handed in nothing.
 */
export function moodleClass(programs) {
  const name = (place) => `Student ${String(place + 1).padStart(2, "0")}`;
  const entries = programs.map((text, place) => [
    `${name(place)}_${place + 1}_assignsubmission_file/war.${text === null ? "docx" : "py"}`,
    strToU8(text ?? ""),
  ]);
  const rows = [...programs, ""].map((_, place) => `"Participant ${place + 1}","${name(place)}",,,10.00,Yes,-,`);
  const file = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  return {
    zip: file("submissions.zip", zipSync(Object.fromEntries(entries))),
    worksheet: file("worksheet.csv", `\ufeff${[HEADER, ...rows].join("\n")}\n`),
  };
}
