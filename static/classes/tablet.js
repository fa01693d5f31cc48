// Keeps a tablet's player signed in while they touch it, or while a test's clock runs. It goes
// back to the grid once the server has idled them out.
//
// Browsers that fail boot.js's test run this too, so it imports nothing and uses no newer syntax.

const CHECK_MS = 15000;
const { stillHere, grid } = document.currentScript.dataset;
let wasTouched = false;

function check() {
  // The server counts any request but a poll as a sign of life.
  const isHere = wasTouched || document.querySelector("[data-stays-signed-in]");
  const headers = isHere ? {} : { "HX-Request": "true" };
  wasTouched = false;
  fetch(stillHere, { headers }).then(
    (answer) => answer.status === 410 && location.replace(grid),
    () => {}, // with no line, the next check will do
  );
}

function noteTouch() {
  wasTouched = true;
}

addEventListener("pointerdown", noteTouch, true);
addEventListener("keydown", noteTouch, true);
document.addEventListener("visibilitychange", () => document.hidden || check());
setInterval(check, CHECK_MS);
