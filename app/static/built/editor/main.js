import"./chunk-TMIDFESU.js";
