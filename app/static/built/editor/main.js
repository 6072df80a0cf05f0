import"./chunk-KBSUY3LX.js";
