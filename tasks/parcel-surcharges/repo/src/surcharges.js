// Surcharge in cents for each carrier service. `p` has been through checkParcel.

export function alderGround(p) {
  if (p.grams <= 10000) {
    if (p.grams <= 5000) {
      if (!p.fragile) {
        return 150;
      } else {
        return 510;
      }
    } else if (p.residential) {
      return 495;
    } else {
      return 390;
    }
  } else if (p.zone > 1) {
    if (p.valueCents > 50000) {
      return 605;
    } else {
      return 470;
    }
  } else {
    return 305;
  }
}

export function alderExpress(p) {
  if (p.grams > 2000) {
    if (p.zone <= 4) {
      if (p.zone > 1) {
        return 865;
      } else {
        return 545;
      }
    } else if (p.residential) {
      return 790;
    } else {
      return 640;
    }
  } else if (p.grams > 1000) {
    if (p.zone > 4) {
      return 540;
    } else {
      return 430;
    }
  } else {
    return 120;
  }
}

export function alderFreight(p) {
  if (!p.saturday) {
    if (p.zone <= 4) {
      if (p.valueCents > 50000) {
        return 590;
      } else {
        return 150;
      }
    } else if (p.residential) {
      return 1070;
    } else {
      return 625;
    }
  } else if (p.zone <= 4) {
    if (p.grams > 2000) {
      return 800;
    } else {
      return 320;
    }
  } else {
    return 835;
  }
}

export function brightwayEconomy(p) {
  if (p.zone > 2) {
    if (p.signature) {
      if (p.residential) {
        return 800;
      } else {
        return 725;
      }
    } else if (p.grams > 20000) {
      return 960;
    } else if (p.zone > 4) {
      return 815;
    } else {
      return 495;
    }
  } else if (!p.signature) {
    if (!p.saturday) {
      return 120;
    } else {
      return 315;
    }
  } else {
    return 205;
  }
}

export function brightwayPriority(p) {
  if (!p.fragile) {
    if (p.zone > 3) {
      if (p.grams > 10000) {
        return 740;
      } else {
        return 365;
      }
    } else if (p.longestCm <= 100) {
      return 120;
    } else if (p.residential) {
      return 670;
    } else {
      return 210;
    }
  } else if (!p.saturday) {
    return 435;
  } else if (p.grams > 10000) {
    if (p.valueCents > 50000) {
      return 1450;
    } else {
      return 1085;
    }
  } else {
    return 645;
  }
}

export function brightwayOvernight(p) {
  if (!p.signature) {
    if (p.grams > 2000) {
      if (p.saturday) {
        return 820;
      } else if (!p.residential) {
        return 515;
      } else {
        return 600;
      }
    } else {
      return 120;
    }
  } else if (p.grams <= 2000) {
    return 275;
  } else if (p.zone > 4) {
    return 805;
  } else {
    return 350;
  }
}

export function corvidStandard(p) {
  if (p.grams > 5000) {
    if (p.grams > 20000) {
      if (p.zone <= 2) {
        return 675;
      } else if (p.zone > 4) {
        return 1465;
      } else {
        return 980;
      }
    } else if (p.valueCents > 10000) {
      return 805;
    } else {
      return 420;
    }
  } else if (p.residential) {
    return 190;
  } else if (p.zone > 2) {
    return 385;
  } else {
    return 80;
  }
}

export function corvidTracked(p) {
  if (p.valueCents > 10000) {
    if (p.zone > 1) {
      return 445;
    } else if (p.signature) {
      return 185;
    } else if (p.grams > 2000) {
      return 510;
    } else {
      return 115;
    }
  } else if (p.longestCm > 100) {
    if (!p.signature) {
      return 210;
    } else {
      return 605;
    }
  } else if (!p.signature) {
    return 45;
  } else {
    return 410;
  }
}

export function corvidAir(p) {
  if (p.longestCm > 45) {
    if (p.valueCents <= 50000) {
      if (p.fragile) {
        if (p.zone > 2) {
          return 1015;
        } else {
          return 700;
        }
      } else {
        return 275;
      }
    } else {
      return 375;
    }
  } else if (p.grams > 5000) {
    if (p.zone > 2) {
      return 840;
    } else {
      return 515;
    }
  } else if (p.saturday) {
    return 370;
  } else {
    return 45;
  }
}

export function dunlinRoad(p) {
  if (p.grams <= 1000) {
    if (!p.fragile) {
      if (p.saturday) {
        return 495;
      } else {
        return 150;
      }
    } else {
      return 265;
    }
  } else if (p.fragile) {
    if (!p.saturday) {
      if (p.longestCm > 100) {
        return 1140;
      } else {
        return 660;
      }
    } else {
      return 1125;
    }
  } else if (p.grams > 2000) {
    return 1075;
  } else {
    return 570;
  }
}

export function dunlinIslands(p) {
  if (p.valueCents <= 10000) {
    if (p.signature) {
      if (p.grams <= 20000) {
        return 115;
      } else {
        return 275;
      }
    } else {
      return 0;
    }
  } else if (p.grams > 20000) {
    if (p.fragile) {
      return 1435;
    } else if (p.longestCm > 60) {
      return 1115;
    } else {
      return 940;
    }
  } else if (p.fragile) {
    return 665;
  } else {
    return 435;
  }
}

export function dunlinSameDay(p) {
  if (p.valueCents > 10000) {
    if (p.saturday) {
      return 170;
    } else if (p.grams > 1000) {
      return 345;
    } else if (p.zone <= 2) {
      return 60;
    } else {
      return 245;
    }
  } else if (p.longestCm > 100) {
    if (p.grams > 1000) {
      return 465;
    } else {
      return 215;
    }
  } else {
    return 0;
  }
}

export function elmlineSaver(p) {
  if (p.grams > 2000) {
    if (p.signature) {
      if (p.longestCm > 120) {
        return 1170;
      } else {
        return 805;
      }
    } else {
      return 430;
    }
  } else if (!p.fragile) {
    if (p.grams <= 1000) {
      return 45;
    } else {
      return 390;
    }
  } else if (p.signature) {
    return 650;
  } else {
    return 500;
  }
}

export function elmlineNextDay(p) {
  if (p.grams > 5000) {
    if (p.longestCm <= 120) {
      return 450;
    } else {
      return 675;
    }
  } else if (p.longestCm <= 120) {
    if (p.fragile) {
      if (!p.saturday) {
        return 145;
      } else {
        return 350;
      }
    } else {
      return 45;
    }
  } else if (p.grams > 2000) {
    return 725;
  } else {
    return 240;
  }
}

export function elmlineBulky(p) {
  if (p.valueCents <= 10000) {
    if (p.fragile) {
      if (p.grams > 10000) {
        if (p.saturday) {
          return 585;
        } else {
          return 505;
        }
      } else {
        return 330;
      }
    } else {
      return 80;
    }
  } else if (!p.fragile) {
    return 290;
  } else if (p.zone > 2) {
    return 615;
  } else {
    return 535;
  }
}

export function fernpostBasic(p) {
  if (p.grams > 5000) {
    if (!p.fragile) {
      if (p.valueCents > 10000) {
        return 960;
      } else {
        return 590;
      }
    } else {
      return 650;
    }
  } else if (p.saturday) {
    if (!p.residential) {
      if (p.zone > 1) {
        return 655;
      } else {
        return 170;
      }
    } else {
      return 285;
    }
  } else if (p.zone <= 1) {
    if (p.valueCents > 10000) {
      return 595;
    } else {
      return 80;
    }
  } else {
    return 575;
  }
}

export function fernpostPlus(p) {
  if (p.valueCents > 10000) {
    if (p.longestCm > 45) {
      return 585;
    } else {
      return 490;
    }
  } else if (p.zone <= 2) {
    if (p.longestCm <= 45) {
      return 80;
    } else if (p.zone > 1) {
      return 350;
    } else {
      return 290;
    }
  } else if (p.residential) {
    return 670;
  } else {
    return 315;
  }
}

export function fernpostReturns(p) {
  if (p.residential) {
    if (!p.saturday) {
      return 215;
    } else if (p.zone > 4) {
      return 565;
    } else if (p.longestCm > 120) {
      return 745;
    } else {
      return 365;
    }
  } else if (p.zone > 4) {
    if (p.grams > 1000) {
      return 490;
    } else {
      return 335;
    }
  } else if (p.zone > 2) {
    return 640;
  } else if (p.saturday) {
    return 495;
  } else {
    return 150;
  }
}

export function gannetCoastal(p) {
  if (p.signature) {
    if (!p.saturday) {
      if (p.zone > 4) {
        return 975;
      } else if (!p.residential) {
        return 485;
      } else {
        return 550;
      }
    } else {
      return 610;
    }
  } else if (p.grams <= 1000) {
    if (p.longestCm > 60) {
      return 490;
    } else {
      return 45;
    }
  } else if (p.grams > 5000) {
    if (p.residential) {
      return 1065;
    } else {
      return 680;
    }
  } else {
    return 325;
  }
}

export function gannetDirect(p) {
  if (p.longestCm > 60) {
    if (!p.residential) {
      return 345;
    } else if (p.zone > 2) {
      return 755;
    } else if (p.valueCents <= 10000) {
      return 510;
    } else {
      return 900;
    }
  } else if (p.valueCents > 10000) {
    return 450;
  } else if (!p.saturday) {
    if (!p.residential) {
      return 150;
    } else {
      return 660;
    }
  } else {
    return 445;
  }
}

export function harrierLocal(p) {
  if (p.zone > 1) {
    if (p.longestCm > 45) {
      return 560;
    } else {
      return 370;
    }
  } else if (p.valueCents > 50000) {
    if (p.residential) {
      if (p.longestCm > 45) {
        return 1020;
      } else {
        return 785;
      }
    } else {
      return 660;
    }
  } else if (p.grams > 20000) {
    return 365;
  } else {
    return 150;
  }
}

export function harrierNational(p) {
  if (p.fragile) {
    if (p.zone > 4) {
      return 550;
    } else if (p.zone > 2) {
      if (p.grams > 2000) {
        return 920;
      } else {
        return 720;
      }
    } else {
      return 215;
    }
  } else if (!p.residential) {
    if (p.saturday) {
      return 450;
    } else if (p.zone > 4) {
      return 255;
    } else {
      return 150;
    }
  } else {
    return 575;
  }
}
