/* What watch mode adds to the notes: the changed rows, and a link to the line that wrote each. */

document.dispatchEvent(new CustomEvent("bidtree:highlight", { detail: WATCH.changed }));

const editSlot = document.getElementById("ui.extra");

function showEditLink() {
  if (!editSlot) return;
  editSlot.replaceChildren();
  const anchor = editSlot.dataset.anchor ?? "";
  if (!Object.hasOwn(WATCH.lines, anchor)) return;
  const [file, line] = WATCH.lines[anchor];
  const [name, address] = WATCH.files[file];
  const link = editSlot.appendChild(make("a", `Edit ${name}:${line}`));
  link.href = address.replaceAll("{line}", String(line));
}

showEditLink();
document.addEventListener("bidtree:row", showEditLink);
