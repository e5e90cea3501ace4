# The English words around clinical numbers.

lists:
  dose_units: [units, milligrams, micrograms, grams, mls, ccs, calorie, calories, copies, cells, kcals, lbs, oz]
  measure_units:
    [unit, gram, gms, litres, liters, litre, liter, lb, pounds, kilos, ounces, feet, ft, metres, meters, miles, steps,
     inch, inches, degrees, joules, dollars, colonies, percent, gauge, fr, french]
  time_units:
    [hours, hour, hrs, hr, h, minutes, minute, mins, min, seconds, secs, sec, days, day, weeks, week, wks, wk, months,
     month, mths, mos, years, year, yrs, yr, am, pm, a.m., p.m., o'clock]
  count_nouns:
    [times, tablets, tablet, tabs, tab, capsules, caps, pills, puffs, puff, drops, doses, cycles, fractions, sessions,
     packs, pack, ppd, cigarettes, drinks, beers, cups, tsp, tbsp, patients, people, points, sprays]
  fraction_nouns:
    [nodes, lymph nodes, sentinel, axillary nodes, LN, LNs, cores, bottles, sets, blocks, glomeruli, ago, gestation,
     pregnant, correct, criteria, words, objects, items, trials, questions, nights, visits, plates, letters, joints,
     systems, swollen, tender, inattentive, hyperactive, crescents, fragments, tender points, siblings, FiO2, BID, TID,
     QID, BD, TDS, QHS, nocte, mane, SL, strips, films, sclerosed, segments]
  fraction_cues:
    [pain, painful, ache, headache, discomfort, CP, rated, rates, rating, scale, score, severity, intensity, strength,
     power, motor, weakness, grip, murmur, systolic, diastolic, holosystolic, pansystolic, ejection, SEM, HSM, ESM, PSM,
     pulses, reflexes, bilaterally, bilat, throughout, NS, saline, PEEP, PS, CPAP, vent, vision, acuity, RUE, LUE, RLE,
     LLE, history, hx, post, BID, TID, QID, BD, TDS, mane, nocte, daily, mood, anxiety, nausea]
  score_names:
    [score, scored, scores, scoring, scale, VAS, NRS, Allred, Ishihara, BBPS, Boston prep, naming, PERRL, PERRLA,
     pupils, Beighton, Bishop, Nottingham, Alvarado, Wells, DEMMI, SPPB, AUDIT, CIWA, COWS, IPSS, CAT, SJC, TJC, ROS,
     PERL, grade, GCS, MMSE, MoCA, SLUMS, RUDAS, AMTS, ACE, FAB, PHQ, PHQ-9, PHQ9, GAD, GAD-7, GAD7, EPDS, GDS, K10,
     ESS, Epworth, NIHSS, Braden, Berg, Tinetti, Barthel, Apgar, Apgars, BPP, recall, nodes, node, LN, cores, acuity,
     VA, vision, OD, OS, OU, BCVA, PS, PSV, PEEP, CPAP, BiPAP, IPAP, EPAP, NIV, IMV, SIMV, SIPPV, PIP, AM-PAC, 4AT,
     IDDSI, Addenbrooke's, Vanderbilt, mood, settings, PAP, RV, CO/CI, BUN/Cr, BUN/creat, H/H, AST/ALT, ratio, titre,
     titer, Ki-67, CK, cytokeratin, HPV, exon, exons, Katz, Lawton, Wilkins, IADL, IADLs, ADL, ADLs, FIM, Morse, Norton,
     Waterlow, Oswestry, ODI, NDI, DASH, LEFS, DGI, FGA, BIMS, Mini-Cog, AD8, SCAT, PCL, PCL-5, CAGE, DAST, MDQ, YMRS,
     HAM-D, BDI, MADRS, ESAS, glomeruli, crescents, segment, segments, items, activity, chronicity, monofilament,
     Cornell, Abbey, Barnes, AIMS, M-CHAT, M-CHAT-R, ASQ, ASQ-3, Morisky, Beck, HoNOS, Zarit, Caprini, Padua]
  counter_names: [day, week, cycle, session, fraction, image, series, slice, page, case, stage, rib, ribs, teeth]
  measurement_names:
    [platelets, platelet count, plt, plts, WBC, WCC, white count, ANC, count, CK, CPK, BNP, proBNP, NT-proBNP, LDH, AST,
     ALT, ALP, GGT, lipase, amylase, ferritin, troponin, trop, D-dimer, hCG, bhCG, AFP, CA 19-9, CA-125, CA125, B12,
     IgG, IgE, triglycerides, viral load, VL, titre, titer, weight, wt, birth weight, birthweight, BW, EFW, EBL, output,
     intake, input, UOP, UO, net, balance, total, volume, SVR, DLP, TV, Vt, goal, dose, heparin, rate]
  score_fillers:
    [is, was, of, at, now, score, scores, level, rated, as, a, about, around, currently, to, from, down, up, improved,
     increased, decreased, reduced, remains, still, peaked, rose, fell, it]
  code_systems:
    [form, CPT, HCPCS, NDC, MBS, MBS item, item, items, PBS, ICD-O, ICD-10-CM, ICD-10-AM, ICD-10-PCS, ACHI, RxNorm, DSM,
     billing code, billing codes, diagnosis code, procedure code, morphology, topography, CMS, BIN, MCSA]
  editions:
    [ACC, AHA, ADA, ATS, IDSA, NCCN, USPSTF, ACR, RCPA, NICE, GINA, Fleischner, edition, th ed, version, guidelines]
