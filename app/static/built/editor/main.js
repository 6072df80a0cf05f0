import"./chunk-XIEM2IWZ.js";
