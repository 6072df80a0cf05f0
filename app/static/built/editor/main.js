import"./chunk-KAIKSLYB.js";
