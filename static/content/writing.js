// Previews a question as it is typed, and takes a picture that is dropped or pasted on its form.

const PAUSE_MS = 400;

const { proof: address, unsent } = document.getElementById("writing").dataset;
const proof = document.getElementById("proof");
const file = document.getElementById("id_picture_file");
const { form } = file;
const { picture, remove_picture: removal } = form.elements;
const refusal = Object.assign(document.createElement("p"), { className: "field-error" });
// The file's field is emptied once it is sent, and on a phone the preview is far away.
const thumbnail = Object.assign(document.createElement("img"), { className: "thumbnail", alt: "" });
let timer;
let queue = Promise.resolve();

function showPictureFields() {
  const shown = proof.querySelector("img.picture");
  thumbnail.hidden = !shown;
  if (shown) thumbnail.src = shown.src;
  for (const row of form.querySelectorAll(".field-picture_words, .field-remove_picture")) {
    row.hidden = !(picture.value || file.files.length || row.querySelector(".errorlist"));
  }
}

async function fetchProof() {
  const response = await fetch(address, { method: "POST", body: new FormData(form) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return response.ok && page.querySelector("[data-picture]");
}

async function preview() {
  const [sent] = file.files;
  const answer = await fetchProof().catch(() => null);
  if (!answer) {
    if (sent) refusal.textContent = unsent;
    return;
  }
  if (sent && sent === file.files[0]) {
    picture.value = answer.dataset.picture;
    refusal.textContent = answer.dataset.refusal;
    removal.checked &&= Boolean(answer.dataset.refusal);
    file.value = "";
  }
  // Redrawing would take the focus from someone who is trying an answer.
  if (!proof.contains(document.activeElement)) {
    proof.replaceChildren(proof.firstElementChild, ...answer.children);
  }
  showPictureFields();
}

function previewAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    queue = queue.then(preview);
  }, ms);
}

function takeFile() {
  const isTooHeavy = file.files[0]?.size > Number(file.dataset.most);
  refusal.textContent = isTooHeavy ? file.dataset.tooHeavy : "";
  if (isTooHeavy) file.value = "";
  showPictureFields();
  previewAfter(0);
}

function receive(event, { files }) {
  if (!files.length) return;
  event.preventDefault();
  const chosen = new DataTransfer();
  chosen.items.add(files[0]);
  file.files = chosen.files;
  takeFile();
}

form.addEventListener("input", ({ target }) => {
  if (target !== file && !proof.contains(target)) previewAfter(PAUSE_MS);
});
form.addEventListener("submit", () => clearTimeout(timer));
file.addEventListener("change", takeFile);
document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
// Text that is copied from an office program comes with a picture of itself.
document.addEventListener("paste", (event) => {
  const isText =
    event.clipboardData.getData("text/plain") && event.target.matches("textarea, input");
  if (!isText) receive(event, event.clipboardData);
});

refusal.setAttribute("role", "alert");
file.closest(".form-row").append(thumbnail, refusal);
showPictureFields();
