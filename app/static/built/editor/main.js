import"./chunk-SFPWXZI6.js";
