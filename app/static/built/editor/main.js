import"./chunk-W6YTUFED.js";
