import"./chunk-5SOKMTDN.js";
