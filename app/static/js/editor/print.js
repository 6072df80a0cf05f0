// The Print button of the answer sheet.

document.getElementById("print")?.addEventListener("click", () => print());
