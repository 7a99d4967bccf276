"""The words of score sheets, in English, German, French, Dutch, Spanish, Italian and Japanese.

Case and accents make no difference. `_` joins two words that have their meaning only together.
"""

from hornref.text.names import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in fold(text).split())


# A heading with words of several kinds is of the first: "Table score" is a score.
HEADINGS = {
    "note": _words(
        "note notes comment comments remark remarks status bemerkung bemerkungen notiz notizen "
        "remarque commentaire statut opmerking opmerkingen notas estado stato 備考"
    ),
    "winner": _words("winner sieger gewinner gagnant vainqueur winnaar ganador vincitore 勝者"),
    "average": _words(
        "average avg mean schnitt durchschnitt mittelwert moyenne gemiddelde promedio media 平均"
    ),
    "other": _words(
        "team club email mail bonus handicap timestamp initials paid cumulative running opponent "
        "size year gender town city verein mannschaft zeitstempel geschlecht équipe horodateur "
        "vereniging tijdstempel equipo correo squadra "
        "チーム メール タイムスタンプ フリガナ ふりがな"
    ),
    "forfeit": _words(
        "forfeit forfeits forfeited dnf aufgabe aufgegeben forfait abandon opgave opgegeven "
        "abandono retirado ritiro ritirato 棄権"
    ),
    "place": _words(
        "place places placing placement position pos rank ranking finish platz platzierung rang "
        "classement plaats positie puesto posición lugar posto posizione piazzamento 順位 着順"
    ),
    "score": _words(
        "score scores point points pts result results heads bullheads bulls punkte punkt pkt "
        "punktzahl ergebnis hornochsen ochsen minuspunkte strafpunkte résultat têtes bœuf "
        "bœufs boeuf boeufs punten restpunkte 持ち点 "
        "strafpunten minpunten uitslag resultaat koppen ossenkoppen koeienkoppen "
        "puntos puntuación puntaje "
        "resultado cabezas bueyes punti punteggio risultato teste "
        "得点 点数 スコア 失点 ポイント 点 牛"
    ),
    "total": _words(
        "total totals subtotal sum summe gesamt somme totaal som suma totale somma 合計 総計 小計"
    ),
    "seat": _words("seat sitz sitzplatz siège stoel asiento sedia 席"),
    "table": _words("table tables tbl pod board tisch tafel tabel mesa tavolo tavola 卓 テーブル"),
    "stage": _words("stage phase stufe fase étape etapa ステージ"),
    "heat": _words("heat heats durchgang lauf vorrunde série voorronde manga batteria 回戦 ヒート"),
    "round": _words(
        "round rounds rnd rd hand deal runde manche tour ronde ronda mano turno ラウンド 回"
    ),
    "game": _words(
        "game play match session week spiel partie woche spieltag semaine spel partij potje "
        "partida juego semana partita settimana ゲーム 試合"
    ),
    "division": _words(
        "division category class group league section room venue klasse gruppe "
        "flight bracket pool tier staffel wertung "
        "altersklasse kategorie liga raum catégorie groupe poule salle divisie groep zaal "
        "categoría grupo sala divisione gruppo girone 部門 クラス グループ"
    ),
    "date": _words("date day evening datum fecha data 日付"),
    # The two halves of a name, in the order in which they are written.
    "name_start": _words(
        "first_name firstname given forename vorname prénom voornaam 姓 名字 苗字"
    ),
    "name_middle": _words("middle tussenvoegsel primer_apellido"),
    "name_end": _words(
        "last lastname surname family nachname familienname famille achternaam apellido apellidos "
        "segundo_apellido cognome 名"
    ),
    "player": _words(
        "player players name names entrant entrants participant participants competitor attendee "
        "attendees nickname who spieler spielerin spielerinnen teilnehmer teilnehmerin namen "
        "teilnehmende teilnehmerinnen joueur joueurs joueuse nom noms speler spelers naam "
        "deelnemer deelnemers jugador jugadora jugadores nombre nombres participante participantes "
        "giocatore giocatrice giocatori nome nomi partecipante partecipanti "
        "members roster mitglieder anmeldungen membres inscrits leden inscritos socios iscritti "
        "名前 氏名 選手 選手名 参加者 参加者名 プレイヤー プレーヤー プレイヤー名 プレーヤー名"
    ),
}
# These count only before a number: R1, T2.
INITIALS = {"h": "heat", "r": "round", "g": "game", "t": "table"}

NUMBER_SIGNS = _words("no nr num number numbers id n nummer numéro 番号 番 第 目 st nd th er re")
FILLERS = _words(
    "your my the of in at for this what which is was are you did do enter please full final grand "
    "penalty taken bull list and s "
    "dein deine ihr ihre der des am im und voller liste votre ton ta de du la "
    "le et complet complète je jouw uw van en volledige lijst tu su del y completo completa "
    "lista il tuo di della e a あなた の お 一覧 名簿 リスト 数"
)
NUMBERS = {
    word: number
    for number, words in enumerate(
        [
            "one first i 一",
            "two second ii 二",
            "three third iii 三",
            "four fourth iv 四",
            "five fifth v 五",
            "six sixth vi 六",
            "seven seventh vii 七",
            "eight eighth viii 八",
            "nine ninth ix 九",
        ],
        1,
    )
    for word in _words(words)
}
# The headings over names in finishing order, where they have no digits.
LAST = 0
RANKS = dict.fromkeys(HEADINGS["winner"], 1) | {
    word: rank
    for rank, words in enumerate(
        [
            "last loser letzter verlierer dernier perdant laatste verliezer último perdedor 敗者",
            "first gold erster premier eerste primero primo 優勝",
            "second runner_up silver zweiter deuxième tweede segundo secondo 準優勝",
            "third bronze dritter troisième derde tercero terzo",
            "fourth vierter quatrième vierde cuarto quarto",
            "fifth fünfter cinquième vijfde quinto",
            "sixth sechster sixième zesde sexto sesto",
        ]
    )
    for word in _words(words)
}
# A column is harmless if its heading has no other words. Its cells can change no result.
HARMLESS = (HEADINGS["other"] - _words("bonus handicap cumulative running")) | _words(
    "address phone telephone mobile tel contact country age seat initials signature time start end "
    "completion location venue room host event tournament season slip member since fee duration "
    "minutes hands diff membership licence license submission response home birth postcode zip "
    "socio localidad adresse telefon handy mitglied lizenz plz minuten runden manches lid 会員 "
    "land alter ort wohnort stadt raum sitz sitzplatz bezahlt unterschrift uhrzeit courriel "
    "téléphone pays ville lieu salle siège payé telefoon woonplaats zaal stoel betaald adres "
    "electrónico dirección teléfono país ciudad edad asiento pagado marca temporal sala indirizzo "
    "paese città età sedia pagato informazioni cronologiche アドレス 電話 所属 会場 席"
)

SUMMARY = (
    HEADINGS["total"]
    | HEADINGS["average"] - {"media"}
    | _words("grand_total sub_total table_total gesamtsumme lowest highest")
)
# Where a round's or a game's label stands, these too mark a row that only sums up.
FOOTERS = SUMMARY | HEADINGS["place"] | HEADINGS["winner"]
BYE = _words(
    "bye byes freilos spielfrei exempt exempte vrij vrijloting descanso riposo 不戦勝 抜け番"
)
FORFEIT = HEADINGS["forfeit"] | _words(
    "dq dsq ff dns no_show no-show noshow disqualified withdrew withdrawn retired resigned "
    "disqualifiziert nicht_erschienen nicht_angetreten disqualifié gediskwalificeerd descalificado "
    "squalificato 失格"
)
PLAYED = _words(
    "ok played finished complete completed confirmed accepted gespielt bestätigt joué confirmé "
    "gespeeld bevestigd jugado giocato"
)
STATUSES = FORFEIT | PLAYED
NOT_PLAYED = _words("- \u2013 \u2014")
YES = FORFEIT | _words("yes y x 1 true ja j wahr oui vrai waar sí verdadero vero はい ○ ✓ ✔")
NO = NOT_PLAYED | PLAYED | _words("no n 0 false nein falsch non faux nee onwaar falso いいえ")
# In a column that marks each game's winner.
WON = YES | HEADINGS["winner"] | _words("* w win won")
LOST = NO | _words("l loss lost")
COUNTING_DOWN = _words(
    "left remaining highest higher rest restpunkte übrig verbleibend verbleibende restant restants "
    "resterend resterende restantes rimasti rimanenti 残り 持ち点"
)
FINALS = _words(
    "final finals semi semis semifinal semifinals quarterfinal quarterfinals finale finales "
    "halbfinale viertelfinale endrunde kwartfinale semifinale semifinali 決勝 準決勝 準々決勝"
)
WAITING = _words(
    "waiting waitlist waitlisted reserve reserves cancelled canceled withdrawn absent warteliste "
    "maybe refunded storniert vielleicht ersatz abgesagt abgemeldet attente annulé afgemeld "
    "cancelado wachtlijst espera attesa riserve キャンセル 補欠"
)
TITLES = WAITING | _words(
    "club night evening tournament championship cup league list sign signup signups registration "
    "tbd tba substitutes results junioren erwachsene "
    "entries juniors adults seniors nimmt rhino turnier meisterschaft abend spieleabend liste "
    "anmeldung anmeldungen tournoi championnat soirée inscrits inscriptions toernooi avond lijst "
    "kampioenschap torneo campeonato inscritos campionato serata iscritti lista 大会 名簿 一覧"
)
# German and Dutch join their words: Vereinsmeisterschaft.
TITLE_ENDINGS = tuple(_words("meisterschaft turnier abend kampioenschap toernooi avond lijst"))
STANDINGS = _words(
    "standings ranking rankings leaderboard summary totals overall rangliste gesamt gesamtwertung "
    "classement klassement stand clasificación classifica 順位表 集計"
)
MONTHS = _words(
    "jan january feb february mar march apr april may jun june jul july aug august sep sept "
    "september oct october nov november dec december januar februar märz mai juni juli okt dez"
)
# Harmless only while the column has one value.
EVENTS = _words("event tournament season")
OPPONENTS = _words("opponent")
PENALTIES = _words("penalty penalties bonus strafe pénalité straf penalización penalità")
# At the top of a list or the edge of a pad, nothing tells these from names, so a warning asks.
ALSO_NAMES = _words("nomi given sala ville land media age tel")
CUMULATIVE = _words("after cumulative running nach stand après na tras después dopo 累計")
