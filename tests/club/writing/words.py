"""Typed apart from the product's own list, so that a word missing there shows."""

from types import SimpleNamespace

_WORDS = """
language  English    longer          German       French         Dutch        Spanish     Italian     Japanese
heat      Heat       Heat no.        Durchgang    Série          Voorronde    Manga       Batteria    回戦
table     Table      Table number    Tisch        Table          Tafel        Mesa        Tavolo      卓
player    Player     Your name       Spielername  Nom du joueur  Speler       Jugador     Giocatore   プレイヤー名
score     Score      Penalty points  Hornochsen   Têtes de bœuf  Strafpunten  Puntuación  Punteggio   得点
place     Place      Final place     Platz        Classement     Plaats       Puesto      Posizione   順位
round     Round      Hand            Runde        Manche         Ronde        Mano        Turno       ラウンド
first     First name  Given name     Vorname      Prénom         Voornaam     Nombre      Nome        姓
last      Last name  Surname         Name         Nom            Achternaam   Apellidos   Cognome     名
notes     Notes      Comments        Bemerkung    Remarque       Opmerking    Notas       Note        備考
stage     Stage      Stage no.       Stufe        Étape          Fase         Etapa       Fase        ステージ
forfeit   Forfeit    Forfeited       Aufgabe      Forfait        Opgave       Abandono    Ritiro      棄権
yes       yes        Yes             ja           oui            ja           sí          sì          はい
bye       bye        BYE             Freilos      exempt         vrij         descanso    riposo      不戦勝
total     Total      Grand total     Summe        Total          Totaal       Total       Totale      合計
division  Division   Category        Klasse       Catégorie      Divisie      Categoría   Divisione   部門
club      Club       Your club       Verein       Club           Vereniging   Club        Club        チーム
email     Email      Email address   E-Mail       E-mail         E-mail       Correo      Email       メール
time      Timestamp  Timestamp       Zeitstempel  Horodateur     Tijdstempel  Timestamp   Timestamp   タイムスタンプ
date      date       Date            Datum        Date           Datum        Fecha       Data        日付
game      game       Game ID         Spiel        Partie         Spel         Partida     Partita     ゲーム
rank      rank       Position        Rang         Rang           Positie      Posición    Posto       着順
seat      player     Player          Spieler      Joueur         Speler       Jugador     Giocatore   プレイヤー
points    points     Score           Punkte       Points         Punten       Puntos      Punti       得点
ordinal   {n}{th}    {n}{th} place   Platz {n}    {n}{e}         {n}e plaats  {n}º        {n}° posto  {n}位
"""  # noqa: E501

_KEYS, *_COLUMNS = zip(
    *([cell.strip() for cell in line.split("  ") if cell] for line in _WORDS.strip().split("\n")),
    strict=True,
)
LANGUAGES = {each[0]: SimpleNamespace(**dict(zip(_KEYS, each, strict=True))) for each in _COLUMNS}

# Both lists have enough for the largest field, so that no two players need share either half.
FIRST_NAMES = """Ada|Jörg|Zoë|Jean-Luc|Mary Ann|O'Neil|Al "Ox"|Søren|Priya|Kofi|Dmitri|Greta|Tariq
Hana""".replace("\n", "|").split("|")
LAST_NAMES = """Lee|van Dam|Núñez|Park, Jr|Best;Ever|Okafor|Svoboda|Fischer|Haddad|Mensah|Quinn
Brandt|Costa|Volkov""".replace("\n", "|").split("|")
JAPANESE_NAME = ("佐藤", "花子")
TOWNS = ["Ulm", "Ely", "Pau", "Gouda", "Lugo", "Bari", "Nara", "Bath"]


def ordinal(words, n):
    th = {1: "st", 2: "nd", 3: "rd"}.get(n, "th")
    return words.ordinal.format(n=n, th=th, e="er" if n == 1 else "e")
