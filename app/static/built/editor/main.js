import"./chunk-BRIR6B7T.js";
