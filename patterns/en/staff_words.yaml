# The words that mark a name as that of a member of staff. Their roles are in gazetteers/en/staff_roles.txt.

lists:
  staff_roles:
    from: health_professions
  informal_staff_titles: [Sr, doc, doctor]
  role_adjectives:
    words: [senior, junior, chief, lead, head, acting, associate, visiting, registered, advanced, clinical, medical,
            anatomical, night, day, duty, ward, unit, practice, case, care, community, graduate, grad, on call]
    from: [clinical_services, staff_roles]
  degrees:
    [MD, M.D., D.O., MBBS, M.B.B.S., MBChB, MB BS, BMBS, BMed, PhD, Ph.D., PsyD, Psy.D., PharmD, Pharm.D., RPh, BPharm,
     DDS, D.D.S., DMD, DPM, D.P.M., DPT, DNP, AuD, MPH, MHS, MBA, MSc, BSc, RN, R.N., BSN, MSN, CCRN, RNC, OCN, CPN,
     CHPN, CWOCN, LPN, L.P.N., LVN, RPN, EEN, CNA, CMA, NP, N.P., FNP, ANP, CNP, CRNP, WHNP, PMHNP, AGNP, ACNP, AGACNP,
     NNP, PNP, CPNP, APRN, ARNP, APN, CRNA, CNM, PA-C, P.A.-C., P.A., LCSW, LICSW, LMSW, LISW, MSW, LSW, LSCSW, LPC,
     LMFT, LMHC, LCPC, RRT, CRT, OTR, OTR/L, COTA, SLP, CCC-SLP, RDN, CDE, CDCES, IBCLC, CGC, RDMS, RDCS, RVT, EMT,
     AEMT, NRP, FP-C, CFRN, CEN, MDiv, FACC, F.A.C.C., FACS, F.A.C.S., FACP, FACOG, FAAP, FACEP, FCCP, FCAP, FRCP, FRCS,
     FRCPC, FRCPath, MRCP, PGY, HMO, RMO, JMO, MBBCh, MB ChB, BDS, BVSc, FRACDS, CPSP, CPNP-PC, APNP, CNS-BC, NP-C,
     RN-BC, RPA-C, MPAS, LCSW-C, CADC, LADC, LCAT, BCBA, RPSGT, CPhT, BCPS, CRRN, CNOR, CSCS, STNA, GNA, MS3, MS4,
     MSIII, MSIV, HMS III, HMS IV, SPT, OTD, MSPT, FACG, FACR, FASN, FAAN, FAAFP, FAAOS, FSCAI, FHRS, CST, CSFA, MB BCh,
     MB BChir, QMHP, LCDC]
  # Degrees and grades that are also words, states or abbreviations.
  short_degrees:
    [DO, PA, MA, MS, OD, DC, PT, PTA, OT, RT, RD, SW, CM, EN, SN, RM, CN, CNS, CNC, NUM, AIN, PCA, PCT, GP, APD]
  staff_captions:
    [Signed, Signature, Cosigned, Co-signed, Countersigned, E-signed, Signed out, Dictated, Transcribed, Typed,
     Authorised, Authorized, Validated, Verified, Approved, Reported, Reviewed, Attested, Authenticated, Checked,
     Analysed, Entered, cc, Copy, Copies, Copy to, Copies to, Copy reports to, Copy of report to, Fax to, Attention,
     Attendees, Responders, Team, Doctor, Dr, Ref, Attending MD, Signed off, Apologies, Participants, Crew, Anaes,
     Also to, Auth]
  # What staff do, before "by".
  staff_actions:
    [signed, signed out, signed off, cosigned, countersigned, dictated, transcribed, typed, scribed, written, authored,
     prepared, completed, documented, recorded, entered, filed, edited, amended, addended, created, updated, printed,
     run, reported, read, interpreted, reviewed, verified, validated, authorised, authorized, approved, authenticated,
     attested, finalized, finalised, released, acknowledged, checked, confirmed, witnessed, supervised, ordered,
     requested, referred, prescribed, dispensed, administered, collected, drawn, received, grossed, cut up, dissected,
     screened, performed, done, placed, inserted, assisted, seen, examined, evaluated, assessed, triaged, treated,
     followed, managed, admitted, accepted, discharged, consented, delivered, cleared, okayed, ok'd, interviewed, taken,
     submitted, generated, marked, actioned, noted, sighted, handed over, scored, measured, scanned, imaged, operated,
     repaired, intubated, extubated, sutured, vaccinated, fitted, educated, counseled, counselled, pronounced,
     certified, rescreened, resulted, scheduled, booked, reconciled, modified, electronically signed, proofread, modify,
     perform, sign, verify, review]
  handover_cues:
    [d/w, dw, discussed with, case discussed with, s/b, r/v by, reviewed with, checked with, verified with,
     staffed with, consulted, consulted with, in consultation with, second opinion from, shown to, handed over to,
     hand over to, handover to, handover from, report to, report from, report given to, report called to, signed out to,
     sign out to, called to, phoned to, called in to, rung to, communicated to, relayed to, escalated to, read back by,
     read back to, paged, page to, order from, orders from, under the care of, care with, service of, office of,
     covering for, on call for, follow up with, f/u with, appointment with, appt with, conveyed to, reported to,
     result to, results to, result given to, care taken from, care taken over from, care to, care assumed from,
     signout to, signout from, sbar to, endorsed to, confirmed with, clarified with, verbal from, verbal order from,
     telephone order from, VO from, VORB, TORB, curbsided, precepted with, rounded with, arranged with, booked with,
     scheduled with, consult with, session with, sessions with, therapy with, physio with, physiotherapy with, CBT with,
     DBT with, surgery with, will involve, have asked, i/c, s/o to, will page, routing to, routed to, 'present:',
     h/o to, round with, round w]
  agent_words: [by, per, under, ask for, refer to, ref to, referred to, referred him to, referred her to]
  closings:
    [sincerely, faithfully, yours truly, regards, best wishes, respectfully, respectfully submitted, cordially, yours,
     with thanks, many thanks, thank you, cheers, warmly, /s/, /es/, gratefully, fraternally, with gratitude,
     with appreciation, best]
  # Captions of staff that need their colon.
  staff_field_captions: [Following, Assist, Performed, Read, Cover, On call, Scout, Chair, Chairperson]
  # What staff do, and patients do not.
  verbs_of_staff:
    [aware, covering, is covering, paged, notified, recommends, recommended, consulted, to see, will see, in to see,
     to review, will review, to chase, to arrange, to book, to sign, to order, to assess, to evaluate, to bedside,
     will follow, is following, will round, rounded, assisted, anaesthetised, operated, ordered, prescribed, examined,
     accepting, has accepted, concurs, signed off, off sick, on call, will teach, to teach, following, reviewing,
     to follow, favours, favors, to ring, would favor, would favour, considers]
  # Before the name in brackets of whoever did it.
  before_credit: {from: [verbs_of_staff, clinical_services, dated_events], words: [imaging]}
