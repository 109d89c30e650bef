// Made by `npm run types`. Do not edit.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AckFrame: {
            id: number | string;
            type: "ack";
        };
        Award: {
            kind: "reasoning" | "luck" | "speed";
            name: string;
            player: string;
            value: number;
        };
        Away: {
            claim_at: number;
            excused: boolean;
            seat: number;
        };
        BoardOutlook: {
            course?: components["schemas"]["Chances"][];
            finish: {
                [key: string]: number;
            };
            left: number[];
            proven: boolean;
            seat: number;
        };
        BoardView: {
            answer_by: number | null;
            costliest_row: number | null;
            first_code: string | null;
            loss: number | null;
            maker: number | null;
            pending: string | null;
            rows: components["schemas"]["RowView"][];
            seat: number;
            secret: string | null;
            status: "open" | "solved" | "failed" | "timed_out" | "resigned" | "cancelled";
            times: number[] | null;
            trail: string[] | null;
        };
        ChallengeFrame: {
            type: "challenge";
            version: number;
        };
        Chances: {
            finish: {
                [key: string]: number;
            };
            proven: boolean;
        };
        ChangesFrame: {
            after: number | null;
            set: [
                (string | number)[],
                unknown
            ][];
            type: "changes";
        };
        Decision: {
            figures: number[];
            guess: components["schemas"]["GuessPlace"] | null;
        };
        DraftFrame: {
            code: string;
            seat: number;
            type: "draft";
        };
        Errand: {
            action: string;
            detail: string;
            id: string;
            link: string;
            title: string;
        };
        Error: {
            code: string;
            message: string;
        };
        ErrorFrame: {
            error: components["schemas"]["Error"];
            id: number | string | null;
            type: "error";
        };
        Facts: {
            code_moves: boolean;
            hints: boolean;
            insight: boolean;
            makers: boolean;
            needs_ready: boolean;
            outlook: boolean;
            own_codes: boolean;
            scoring: "solve" | "guesses" | "rounds";
            solo: boolean;
            starts_early: boolean;
        };
        GuessPlace: {
            round: number;
            row: number;
            seat: number;
        };
        InboxFrame: {
            count: number;
            errands: components["schemas"]["Errand"][];
            items: components["schemas"]["InboxItem"][];
            older: components["schemas"]["InboxItem"][];
            type: "inbox";
        };
        InboxItem: {
            at: number;
            end_reason: string | null;
            expires_at: number | null;
            game: string;
            invitee: string | null;
            kind: "your_move" | "offer" | "result" | "attempt";
            league: string | null;
            rematch: boolean;
            solved_in: number | null;
            summary: components["schemas"]["Summary"];
            task: ("ready" | "set_code" | "guess" | "answer") | null;
            winners: number[] | null;
        };
        LiveSummary: {
            board: components["schemas"]["BoardView"] | null;
            capacity: number;
            created_at: number;
            facts: components["schemas"]["Facts"];
            id: string;
            mode: "solo" | "duel" | "race" | "swap" | "chase";
            options: components["schemas"]["OptionsView"];
            round: number;
            seats: components["schemas"]["SeatView"][];
            shared: components["schemas"]["SharedView"] | null;
            standings: number[];
            status: "waiting" | "playing" | "finished" | "aborted";
            voided: boolean;
            watchers: number;
            you: number | null;
            your_move: boolean;
        };
        Lobby: {
            live: components["schemas"]["LiveSummary"][];
            live_count: number;
            online: number;
            open: components["schemas"]["Summary"][];
            type: "lobby";
        };
        Need: {
            goal: "win" | "round" | "lead" | "tiebreak" | "survive";
            seat: number;
            within: number;
        };
        OptionsView: {
            boards: "feedback" | "hidden" | "public";
            clock: number | null;
            colours: number;
            listed: boolean;
            lobby: boolean;
            pace: "live" | "slow";
            pegs: number;
            ranking: "fewest" | "fastest" | "skill";
            rated: boolean;
            repeats: boolean;
            role: "maker" | "breaker" | "random";
            rounds: number;
            rows: number;
            seats: number;
            tiebreak: boolean;
        };
        Outlook: {
            boards: components["schemas"]["BoardOutlook"][];
            leaders?: number[];
            round: number;
        };
        OutlookFrame: {
            outlook: components["schemas"]["Outlook"];
            type: "outlook";
            version: number;
        };
        Own: {
            ahead: components["schemas"]["Standing"] | null;
            dealt: components["schemas"]["State"] | null;
            name: string;
            results: components["schemas"]["ResultView"][];
        };
        PartyFrame: {
            party: components["schemas"]["PartyState"];
            type: "party";
        };
        PartyOptionsView: {
            auto: boolean;
            clock: number;
            codes: "own" | "shared";
            colours: number;
            names: "typed" | "drawn";
            pegs: number;
            repeats: boolean;
            rounds: number;
            rows: number;
        };
        PartyRoundView: {
            id: string;
            over: boolean;
            round: number;
        };
        PartyState: {
            awards: components["schemas"]["Award"][] | null;
            boards: components["schemas"]["Tile"][] | null;
            by_leader: boolean;
            club: string | null;
            deadline: number | null;
            entrants: number;
            hosting: boolean;
            id: string;
            locked: boolean;
            next_party: string | null;
            now: number;
            options: components["schemas"]["PartyOptionsView"];
            own: components["schemas"]["Own"] | null;
            phase: ("countdown" | "breaking" | "over") | null;
            pin: string | null;
            readmittable: components["schemas"]["RemovedEntrant"][] | null;
            removed: boolean;
            round: number;
            secret: string | null;
            solved: number;
            standings: components["schemas"]["Standing"][];
            status: "waiting" | "playing" | "finished";
            title: string;
            version: number;
            you: components["schemas"]["You"] | null;
        };
        PongFrame: {
            now: number;
            type: "pong";
            version: number | null;
        };
        PresenceFrame: {
            away: components["schemas"]["Away"][];
            online: number[];
            type: "presence";
            watchers: number;
        };
        ReactionFrame: {
            reaction: "good_luck" | "nice_one" | "so_close" | "hmm" | "oops" | "well_played";
            seat: number;
            type: "reaction";
        };
        RemovedEntrant: {
            name: string;
            player: string;
        };
        ResultView: {
            game: string;
            points: number;
            round: number;
            rows: number;
            status: "open" | "solved" | "failed" | "timed_out" | "resigned" | "cancelled";
        };
        RoundView: {
            boards: components["schemas"]["BoardView"][];
            clock_left: number | null;
            deadline: number | null;
            ended_at: number | null;
            last_call: boolean;
            maker: number | null;
            phase: "setting" | "countdown" | "breaking" | "judging" | "over";
            points: number[] | null;
            ranked_by: ("loss" | "rows") | null;
            secret: string | null;
            standings: number[];
            started_at: number | null;
        };
        RowView: {
            code: string | null;
            exact: number | null;
            misplaced: number | null;
        };
        SeatView: {
            bot: boolean;
            code_set: boolean;
            deleted: boolean;
            departure: ("resigned" | "claimed" | "idle" | "banned") | null;
            level: ("easy" | "medium" | "hard" | "perfect") | null;
            name: string;
            player: string;
            points: number;
            program: boolean;
            ready: boolean;
            resigned: boolean;
            sets_first: boolean;
            wins: number;
        };
        SharedView: {
            id: string;
            kind: "daily" | "challenge";
        };
        Standing: {
            name: string;
            place: number;
            player: string;
            points: number;
        };
        State: {
            assisted: boolean;
            auto_ready_until: number | null;
            capacity: number;
            decided_by: ("points" | "rows" | "loss" | "time") | null;
            decision: components["schemas"]["Decision"] | null;
            early_code: string | null;
            end_reason: ("completed" | "resigned" | "claimed" | "idle" | "left" | "lapsed" | "staff" | "banned" | "declined") | null;
            expires_at: number | null;
            facts: components["schemas"]["Facts"];
            host: number | null;
            id: string;
            kept_for: string[];
            match_point: number[];
            mode: "solo" | "duel" | "race" | "swap" | "chase";
            needs: components["schemas"]["Need"][];
            now: number;
            open_seats: number;
            options: components["schemas"]["OptionsView"];
            party: components["schemas"]["PartyRoundView"] | null;
            previous: string | null;
            quick: boolean;
            rematch: string | null;
            rounds: components["schemas"]["RoundView"][];
            seats: components["schemas"]["SeatView"][];
            shared: components["schemas"]["SharedView"] | null;
            standings: number[];
            status: "waiting" | "playing" | "finished" | "aborted";
            version: number;
            voided: boolean;
            winners: number[] | null;
            you: number | null;
        };
        StateFrame: {
            state: components["schemas"]["State"];
            type: "state";
        };
        Summary: {
            capacity: number;
            created_at: number;
            facts: components["schemas"]["Facts"];
            id: string;
            mode: "solo" | "duel" | "race" | "swap" | "chase";
            options: components["schemas"]["OptionsView"];
            round: number;
            seats: components["schemas"]["SeatView"][];
            shared: components["schemas"]["SharedView"] | null;
            standings: number[];
            status: "waiting" | "playing" | "finished" | "aborted";
            voided: boolean;
            watchers: number;
            you: number | null;
            your_move: boolean;
        };
        Tile: {
            game: string;
            latest: components["schemas"]["RowView"][];
            lesson: number | null;
            player: string;
            points: number | null;
            rows: number;
            status: "open" | "solved" | "failed" | "timed_out" | "resigned" | "cancelled";
            was: number | null;
        };
        You: {
            game: string | null;
            place: number;
            points: number;
        };
        BoardReview: {
            rows: components["schemas"]["RowReview"][];
            seat: number;
        };
        CallView: {
            after: number;
            code: string;
            round: number;
            seat: number;
        };
        Caller: {
            name: string;
            player: string;
            points: number;
        };
        Calls: {
            rounds: components["schemas"]["RoundCalls"][];
            table: components["schemas"]["Caller"][];
            you: string | null;
            yours: components["schemas"]["CallView"][];
        };
        ChallengeView: {
            attempts: components["schemas"]["State"][];
            author: string | null;
            closes_at: number;
            colours: number;
            game: string | null;
            id: string;
            next_page: number | null;
            open: boolean;
            pegs: number;
            repeats: boolean;
            rows: number;
            secret: string | null;
            solved: number;
            standing: "outsider" | "trying" | "knows";
            tried: number;
        };
        ChaseBoardReview: {
            rows: components["schemas"]["ChaseRowReview"][];
            seat: number;
        };
        ChaseReview: {
            rounds: components["schemas"]["ChaseRoundReview"][];
        };
        ChaseRoundReview: {
            boards: components["schemas"]["ChaseBoardReview"][];
            secret: string | null;
        };
        ChaseRowReview: {
            after: number;
            before: number;
            code: string;
            escape: string | null;
            exact: number;
            held: string;
            hit: boolean;
            misplaced: number;
            most: number;
            moved: boolean;
        };
        ClubMember: {
            name: string;
            player: string;
            role: "leader" | "member";
        };
        ClubName: {
            name: string;
        };
        ClubState: {
            id: string;
            join_code: string | null;
            members: components["schemas"]["ClubMember"][];
            name: string;
            role: "leader" | "member";
        };
        CoachAnswer: {
            objection: components["schemas"]["ObjectionView"] | null;
        };
        CoachQuestion: {
            code?: string | null;
        };
        Created: {
            id: string;
        };
        Daily: {
            day?: string | null;
        };
        ErrorBody: {
            error: components["schemas"]["Error"];
        };
        GameRatings: {
            ratings: components["schemas"]["SeatRating"][];
        };
        GameReview: {
            par: number;
            rounds: components["schemas"]["RoundReview"][];
        };
        GradeView: {
            grade: "flawless" | "strong" | "good" | "fair" | "weak" | "poor";
            loss: number;
            name: string;
            own_text: string;
            seat: number;
            text: string;
        };
        Grades: {
            grades: components["schemas"]["GradeView"][];
        };
        Guest: {
            player: components["schemas"]["PlayerView"];
            token: string;
        };
        Hint: {
            code: string;
            possible: number;
        };
        HostPhone: {
            number: string;
        };
        Inbox: {
            count: number;
            errands: components["schemas"]["Errand"][];
            items: components["schemas"]["InboxItem"][];
            older: components["schemas"]["InboxItem"][];
        };
        Insight: {
            codes: string[] | null;
            left: number[];
            possible: number;
            round: number;
        };
        JoinCode: {
            code: string;
        };
        LeagueId: {
            id: string;
        };
        LeagueLine: {
            drawn: number;
            lost: number;
            name: string;
            place: number;
            played: number;
            player: string;
            points: number;
            won: number;
        };
        LeagueMatchView: {
            cause: ("played" | "resigned" | "declined" | "kept_waiting" | "finished_rounds") | null;
            game: string | null;
            players: string[];
            score: number[] | null;
            status: "open" | "decided" | "called_off";
            winner: string | null;
        };
        LeagueRival: {
            player: string;
        };
        LeagueState: {
            closes_at: number;
            club: string;
            ended: boolean;
            ends: string;
            id: string;
            matches: components["schemas"]["LeagueMatchView"][];
            mode: "solo" | "duel" | "race" | "swap" | "chase";
            name: string;
            table: components["schemas"]["LeagueLine"][];
        };
        LineView: {
            code: string | null;
            grid: string[];
            kind: string;
            known: string;
            pegs: components["schemas"]["PegView"][];
            rows: number[];
            text: string;
        };
        MatchView: {
            code_place: number;
            place: number;
        };
        Me: {
            player: components["schemas"]["PlayerView"];
        };
        MemberCard: {
            card: string;
            name: string;
            player: string;
        };
        MemberCards: {
            members: components["schemas"]["MemberCard"][];
        };
        MemberNames: {
            names: string[];
        };
        NewCall: {
            code: string;
            round: number;
            seat: number;
        };
        NewChallenge: {
            code: string;
            colours?: number;
            pegs?: number;
            repeats?: boolean;
            rows?: number;
        };
        NewGame: {
            boards?: "feedback" | "hidden" | "public";
            bot?: ("easy" | "medium" | "hard" | "perfect") | null;
            clock?: number | null;
            colours?: number;
            invite?: string | null;
            listed?: boolean | null;
            lobby?: boolean;
            mode: "solo" | "duel" | "race" | "swap" | "chase";
            pace?: "live" | "slow";
            pegs?: number;
            ranking?: "fewest" | "fastest" | "skill";
            rated?: boolean;
            repeats?: boolean;
            role?: "maker" | "breaker" | "random";
            rounds?: number | null;
            rows?: number;
            seats?: number | null;
            tiebreak?: boolean;
        };
        NewGuest: {
            entry?: string | null;
            name?: string | null;
            program?: boolean;
        };
        NewLeague: {
            boards?: "feedback" | "hidden" | "public";
            clock?: number | null;
            colours?: number;
            ends: string;
            listed?: boolean | null;
            lobby?: boolean;
            mode: "solo" | "duel" | "race" | "swap" | "chase";
            name: string;
            pace?: ("live" | "slow") | null;
            pegs?: number;
            ranking?: "fewest" | "fastest" | "skill";
            rated?: boolean;
            repeats?: boolean;
            role?: "maker" | "breaker" | "random";
            rounds?: number | null;
            rows?: number;
            seats?: number | null;
            tiebreak?: boolean;
        };
        NewName: {
            name: string;
        };
        NewParty: {
            auto?: boolean;
            clock?: number;
            club?: string | null;
            codes?: "own" | "shared";
            colours?: number;
            names?: "typed" | "drawn";
            pegs?: number;
            repeats?: boolean;
            rounds?: number;
            rows?: number;
            title?: string;
        };
        NewReport: {
            note?: string;
            player: string;
            reason: "cheating" | "name" | "stalling" | "other";
        };
        NewSubscription: {
            endpoint: string;
            keys: components["schemas"]["PushKeys"];
        };
        NewTask: {
            code?: string | null;
            colours?: number;
            count?: number;
            due: string;
            kind: "puzzles" | "code";
            level?: "own" | "easy" | "medium" | "hard";
            pegs?: number;
            repeats?: boolean;
            rows?: number;
        };
        NextPuzzle: {
            source?: "rated" | "mistakes";
        };
        ObjectionView: {
            code: string;
            matches: components["schemas"]["MatchView"][];
            reason: string;
            row: number;
            text: string;
        };
        Page: {
            items: components["schemas"]["Summary"][];
            next_cursor: string | null;
        };
        Paging: {
            page?: number;
        };
        PegView: {
            place: number;
            row: number;
        };
        Pin: {
            name?: string | null;
            pin: string;
        };
        PlayerView: {
            id: string;
            name: string;
        };
        Position: {
            round?: number;
            row: number;
            seat?: number;
        };
        PresentGuest: {
            chosen: boolean;
            has_games: boolean;
            name: string;
        };
        PushEndpoint: {
            endpoint: string;
        };
        PushKeyView: {
            key: string;
        };
        PushKeys: {
            auth: string;
            p256dh: string;
        };
        PushWish: {
            csrf_token: string;
            wanted: boolean;
        };
        PuzzleAnswer: {
            code: string;
        };
        PuzzleConflict: {
            exact: number;
            misplaced: number;
            row: number;
        };
        PuzzleHint: {
            number?: number | null;
        };
        PuzzleOptions: {
            colours: number;
            pegs: number;
            repeats: boolean;
        };
        PuzzlePlayer: {
            change: number | null;
            provisional: boolean;
            rating: number;
        };
        PuzzleResult: {
            conflicts: components["schemas"]["PuzzleConflict"][];
            missed: boolean;
            objection: components["schemas"]["ObjectionView"] | null;
            outcome: ("solved" | "gave_up") | null;
            player: components["schemas"]["PuzzlePlayer"];
            secret?: string;
            solved: boolean;
            steps: components["schemas"]["StepView"][];
        };
        PuzzleRow: {
            code: string;
            exact: number;
            misplaced: number;
        };
        PuzzleView: {
            game: string | null;
            hints_left: boolean;
            id: string;
            lesson: number | null;
            missed: boolean;
            options: components["schemas"]["PuzzleOptions"];
            outcome: ("solved" | "gave_up") | null;
            player: components["schemas"]["PuzzlePlayer"];
            rated: boolean;
            rating: number;
            round: number | null;
            rows: components["schemas"]["PuzzleRow"][];
            secret?: string;
            source: "rated" | "mistakes";
            steps: components["schemas"]["StepView"][];
        };
        QuickMatch: {
            mode?: "race" | "duel" | "swap" | "chase";
            offer?: string | null;
            preset?: "classic" | "kids" | "eight" | "super" | "bulls";
            rated?: boolean;
            tiebreak?: boolean;
        };
        Receipt: {
            id: number;
        };
        RoundCalls: {
            best: components["schemas"]["Caller"] | null;
            callers: number;
            right: number;
            round: number;
        };
        RoundReview: {
            boards: components["schemas"]["BoardReview"][];
            secret: string | null;
        };
        RowReview: {
            after: number;
            before: number;
            best: string;
            best_parts: number;
            code: string;
            exact: number;
            left: string[] | null;
            loss: number;
            luck: number;
            misplaced: number;
            parts: number;
            possible: boolean;
            proven: boolean;
            ruled_out_by: number | null;
        };
        SeatRating: {
            change: number | null;
            provisional: boolean;
            rating: number;
            seat: number;
        };
        Seen: {
            version: number;
        };
        Series: {
            latest: string;
            score: components["schemas"]["SeriesScore"][];
        };
        SeriesScore: {
            player: string;
            wins: number;
        };
        SharedResult: {
            link: string;
            text: string;
        };
        StepView: {
            code: string | null;
            conclusion: string;
            grid: string[];
            kind: string;
            known: string;
            lines: components["schemas"]["LineView"][];
            pegs: components["schemas"]["PegView"][];
            rows: number[];
            text: string;
        };
        TaskList: {
            tasks: components["schemas"]["TaskView"][];
        };
        TaskPuzzle: {
            count: number;
            puzzle: components["schemas"]["PuzzleView"];
            solved: number;
        };
        TaskTable: {
            challenge: string | null;
            count: number;
            due: string;
            id: string;
            kind: "puzzles" | "code";
            level: ("own" | "easy" | "medium" | "hard") | null;
            open: boolean;
            own: components["schemas"]["WorkView"];
            work: components["schemas"]["WorkView"][] | null;
        };
        TaskView: {
            challenge: string | null;
            count: number;
            due: string;
            id: string;
            kind: "puzzles" | "code";
            level: ("own" | "easy" | "medium" | "hard") | null;
            open: boolean;
            own: components["schemas"]["WorkView"];
        };
        WorkView: {
            done: boolean;
            guesses: number | null;
            player: string;
            solved: number;
        };
        Working: {
            status: "working";
        };
        Frame: components["schemas"]["StateFrame"] | components["schemas"]["ChangesFrame"] | components["schemas"]["AckFrame"] | components["schemas"]["ErrorFrame"] | components["schemas"]["DraftFrame"] | components["schemas"]["ReactionFrame"] | components["schemas"]["PongFrame"] | components["schemas"]["PresenceFrame"] | components["schemas"]["Lobby"] | components["schemas"]["InboxFrame"] | components["schemas"]["OutlookFrame"] | components["schemas"]["PartyFrame"] | components["schemas"]["ChallengeFrame"];
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
