import"./chunk-OKZTEIBD.js";
